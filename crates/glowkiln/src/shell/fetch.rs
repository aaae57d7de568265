//! Getting a file from the server, trying again if the request is dropped, and finding out why it failed.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlImageElement, ImageBitmap, RequestInit, RequestMode, Response, Url};

use super::dom::{create, window};
use super::scratch::read_bitmap;
use crate::LoadCause;
use crate::load::{Contents, Decode, Format, MAX_FILE_BYTES, Request, check_picture_size};

/// The waits before each further try: about 15 seconds in all.
const BACK_OFF_MS: [i32; 6] = [250, 500, 1000, 2000, 4000, 8000];

/// Fetches the file, unless the game stops wanting it first.
pub(super) async fn fetch(request: Request) {
    let Some((url, format)) = request.upgrade().map(|file| (file.url.clone(), file.format)) else { return };
    let mut waits = BACK_OFF_MS.iter();
    let decode = loop {
        match (attempt(&url, format).await, waits.next()) {
            (Ok(decode), _) => break decode,
            (Err(cause), Some(&ms)) if may_pass(&cause) && request.strong_count() > 0 => sleep(ms).await,
            (Err(cause), _) => break Box::new(|| Err(cause)),
        }
    };
    if let Some(file) = request.upgrade() {
        file.arrive(decode);
    }
}

fn may_pass(cause: &LoadCause) -> bool {
    matches!(cause, LoadCause::Unreachable | LoadCause::Status(408 | 429 | 500..))
}

async fn sleep(ms: i32) {
    let mut start = |done, _| drop(window().set_timeout_with_callback_and_timeout_and_arguments_0(&done, ms));
    Promise::new(&mut start).await.ok();
}

async fn attempt(url: &str, format: Format) -> Result<Decode, LoadCause> {
    let Format::Image = format else {
        let buffer = download(url).await?.array_buffer().await.map_err(|_| LoadCause::Unreachable)?;
        return Ok(Box::new(move || format.decode(Uint8Array::new(&buffer).to_vec())));
    };
    let image = match load_image(url).await {
        // An image does not say why it failed, so ask again in a way that does.
        Err(LoadCause::NotAPicture) => {
            let file = download(url).await?;
            let copy = Url::create_object_url_with_blob(&file).map_err(|_| LoadCause::NotAPicture)?;
            let image = load_image(&copy).await;
            Url::revoke_object_url(&copy).ok();
            image
        }
        image => image,
    }?;
    Ok(Box::new(move || read_bitmap(&image).map(Contents::Picture)))
}

async fn load_image(url: &str) -> Result<ImageBitmap, LoadCause> {
    let image: HtmlImageElement = create("img", "").unchecked_into();
    let loaded = Promise::new(&mut |done, failed| {
        image.set_onload(Some(&done));
        image.set_onerror(Some(&failed));
    });
    image.set_cross_origin(Some("anonymous"));
    image.set_src(url);
    loaded.await.map_err(|_| LoadCause::NotAPicture)?;
    // The size is known from the header, before decoding takes the memory.
    check_picture_size(image.natural_width(), image.natural_height())?;
    // Unlike `decode()`, this refuses a file that is cut short, and its pixels are not decoded again when drawn.
    let decoding =
        window().create_image_bitmap_with_html_image_element(&image).map_err(|_| LoadCause::NotAPicture)?;
    decoding.await.map(JsCast::unchecked_into).map_err(|_| LoadCause::NotAPicture)
}

async fn download(url: &str) -> Result<Blob, LoadCause> {
    let Ok(response) = window().fetch_with_str(url).await else { return Err(why_unanswered(url).await) };
    let response: Response = response.unchecked_into();
    let header = |name| response.headers().get(name).ok().flatten().unwrap_or_default();
    if !response.ok() {
        return Err(LoadCause::Status(response.status()));
    }
    if header("content-type").starts_with("text/html") && !url.ends_with(".html") {
        return Err(LoadCause::WebPage);
    }
    if js_sys::parse_float(&header("content-length")) > MAX_FILE_BYTES as f64 {
        return Err(LoadCause::HugeFile);
    }
    let body = response.blob().map_err(|_| LoadCause::Unreachable)?;
    let file: Blob = body.await.map_err(|_| LoadCause::Unreachable)?.unchecked_into();
    if file.size() > MAX_FILE_BYTES as f64 { Err(LoadCause::HugeFile) } else { Ok(file) }
}

/// A refusal to share looks like a dropped request, until the same request is made without asking to read.
async fn why_unanswered(url: &str) -> LoadCause {
    let options = RequestInit::new();
    options.set_mode(RequestMode::NoCors);
    options.set_method("HEAD");
    let unreadable = window().fetch_with_str_and_init(url, &options).await;
    let is_foreign = unreadable.is_ok_and(|response| response.unchecked_into::<Response>().status() == 0);
    // The connection may just have come back, so only a second refusal counts.
    if is_foreign && window().fetch_with_str(url).await.is_err() {
        LoadCause::CrossOrigin
    } else {
        LoadCause::Unreachable
    }
}
