//! ALSA, loaded at run time, so that the game builds without its headers and runs without it.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::time::{Duration, Instant};

use libloading::Library;

use crate::sound::{Mixer, RATE};

const PLAYBACK: c_int = 0;
const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;
const LATENCY: Duration = Duration::from_millis(45);
const FRAMES: usize = 441;

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;

/// ALSA would otherwise complain on standard error of each device that it cannot find.
extern "C" fn say_nothing() {}

/// Returns only if there is no device, or it goes away.
fn play(mut mixer: Mixer) -> Option<()> {
    // SAFETY: the types are those of ALSA's headers, but for the handler, which reads none of its
    // arguments. The library is never unloaded, and only this thread uses the device.
    unsafe {
        let alsa = Box::leak(Box::new(Library::new("libasound.so.2").ok()?));
        let open = alsa.get::<Open>("snd_pcm_open").ok()?;
        let set_params = alsa.get::<SetParams>("snd_pcm_set_params").ok()?;
        let write = alsa.get::<Write>("snd_pcm_writei").ok()?;
        let recover = alsa.get::<Recover>("snd_pcm_recover").ok()?;
        alsa.get::<SetErrorHandler>("snd_lib_error_set_handler").ok()?(say_nothing);

        let (mut pcm, latency) = (std::ptr::null_mut(), LATENCY.as_micros() as c_uint);
        succeeded(open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0))?;
        succeeded(set_params(pcm, SIGNED_16_LITTLE_ENDIAN, INTERLEAVED, 2, RATE, 1, latency))?;

        let mut due = Instant::now();
        loop {
            let frames: [_; FRAMES] =
                std::array::from_fn(|_| [((mixer.sample() * 32767.0) as i16).to_le(); 2]);
            let written = write(pcm, frames.as_ptr().cast(), FRAMES as c_ulong);
            if written < 0 {
                succeeded(recover(pcm, written as c_int, 1))?;
            }
            // A dummy device never makes us wait. The pace is a little fast, so as not to starve a real one.
            due = due.max(Instant::now() - LATENCY)
                + Duration::from_secs_f32(0.98 * FRAMES as f32 / RATE as f32);
            std::thread::sleep(due.saturating_duration_since(Instant::now() + 2 * LATENCY));
        }
    }
}

fn succeeded(code: c_int) -> Option<()> {
    (code >= 0).then_some(())
}

/// Plays on the system's usual device.
pub fn open(mixer: Mixer) -> impl Sized {
    std::thread::spawn(|| play(mixer))
}
