//! The one way to the page: a named request, which `web/src/main.js` answers with bytes or with nothing.

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the answer's length, or −1 if there is none.
    fn powerwalk_ask(
        request: *const u8,
        request_length: usize,
        subject: *const u8,
        subject_length: usize,
        number: f64,
        bytes: *const u8,
        bytes_length: usize,
    ) -> isize;
    fn powerwalk_take_answer(into: *mut u8);
}

pub fn ask(request: &str, subject: &str, number: f64, bytes: &[u8]) -> Option<Vec<u8>> {
    // SAFETY: the page reads only within these slices, and writes only the length that it gave.
    unsafe {
        let length = powerwalk_ask(
            request.as_ptr(),
            request.len(),
            subject.as_ptr(),
            subject.len(),
            number,
            bytes.as_ptr(),
            bytes.len(),
        );
        let mut answer = vec![0; usize::try_from(length).ok()?];
        powerwalk_take_answer(answer.as_mut_ptr());
        Some(answer)
    }
}

pub fn ask_text(request: &str, subject: &str) -> Option<String> {
    ask(request, subject, 0.0, &[]).map(|bytes| String::from_utf8_lossy(&bytes).into())
}

pub fn tell(request: &str, subject: &str) {
    ask(request, subject, 0.0, &[]);
}
