//! The sound device of Windows and macOS.

use crate::sound::{Mixer, RATE};

/// Plays on the system's usual device for as long as the result is kept.
pub fn open(mut mixer: Mixer) -> impl Sized {
    let parameters = tinyaudio::OutputDeviceParameters {
        sample_rate: RATE as usize,
        channels_count: 2,
        channel_sample_count: 1024,
    };
    let fill =
        move |samples: &mut [f32]| samples.chunks_mut(2).for_each(|both| both.fill(mixer.sample()));
    tinyaudio::run_output_device(parameters, fill).ok()
}
