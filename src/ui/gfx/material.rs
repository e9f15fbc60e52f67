//! The one shader. macroquad's own blends straight alpha, which gives mipmaps dark fringes.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying lowp vec4 tint;
uniform vec2 Size;
void main() {
    gl_Position = vec4((position.xy / Size - 0.5) * vec2(2, -2), 0, 1);
    tint = vec4(color0.rgb * color0.a / 255.0, color0.a) / 255.0;
    uv = texcoord;
}";

/// The bias picks a finer mipmap than the default, which keeps numbers sharp.
const FRAGMENT: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 tint;
uniform sampler2D Texture;
void main() {
    gl_FragColor = tint * texture2D(Texture, uv, -0.55);
}";

pub fn premultiplied() -> Result<Material, macroquad::Error> {
    let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, behind));
    let pipeline_params = PipelineParams { color_blend, ..PipelineParams::default() };
    let uniforms = vec![UniformDesc::new("Size", UniformType::Float2)];
    let params = MaterialParams { pipeline_params, uniforms, ..MaterialParams::default() };
    load_material(ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT }, params)
}
