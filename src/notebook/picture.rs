//! The pictures in a notebook's prose. Each is kept in a block of its own, so that it goes wherever
//! the notebook does.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage};
use resvg::usvg::{Options, Resolvers, Tree};
use toml_edit::{DocumentMut, value};

use super::file::MAX_PARTS;
use super::{Block, Content, Document, Edit, Markup, Notebook, Part, Prose};
use crate::text::{Message, msg};

/// A larger picture is shrunk as it is taken in, since a browser stores only a few megabytes.
const LONGEST_SIDE: u32 = 1600;
const HEAVIEST: usize = 400_000;
const MOST_MEGAPIXELS: u32 = 60;
const HEAVIEST_SVG: usize = 1 << 20;
/// Of all the pictures in one notebook.
const MOST_MEGABYTES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Raster(ImageFormat),
    Svg,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    bytes: Arc<[u8]>,
    kind: Kind,
    pub size: [u32; 2],
    pub checksum: u32,
}

fn damaged<Error>(_: Error) -> Message {
    msg!("picture-damaged")
}

fn decoder(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, Message> {
    let decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        0 => Err(msg!("picture-damaged")),
        pixels if pixels > u64::from(MOST_MEGAPIXELS) * 1_000_000 => {
            Err(msg!("picture-too-large", limit = MOST_MEGAPIXELS))
        }
        _ => Ok(decoder),
    }
}

fn svg_size(bytes: &[u8]) -> Result<[u32; 2], Message> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if !text.contains("<svg") {
        return Err(msg!("picture-unknown"));
    }
    if bytes.len() > HEAVIEST_SVG {
        return Err(msg!("picture-svg-too-large", limit = HEAVIEST_SVG >> 20));
    }
    // Any of them could name a file on the reader's computer.
    if ["<image", ":image", "feImage"].iter().any(|tag| text.contains(tag)) {
        return Err(msg!("picture-svg-holds-picture"));
    }
    let size = Tree::from_str(&text, &Options::default(), &Resolvers::default())
        .map_err(damaged)?
        .size()
        .to_int_size();
    Ok([size.width(), size.height()])
}

impl Picture {
    /// As it is kept. Only its head is read.
    fn kept(bytes: Vec<u8>) -> Result<Self, Message> {
        let (kind, size) = match image::guess_format(&bytes) {
            Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => {
                (Kind::Raster(format), decoder(&bytes, format)?.dimensions().into())
            }
            _ => (Kind::Svg, svg_size(&bytes)?),
        };
        Ok(Self { checksum: crc32fast::hash(&bytes), bytes: bytes.into(), kind, size })
    }

    /// From a file's contents. A photograph is turned upright, and loses what its camera noted.
    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        let picture = Self::kept(bytes.to_vec())?;
        let Kind::Raster(format) = picture.kind else { return Ok(picture) };
        let mut decoder = decoder(bytes, format)?;
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        Self::lightened(image, format)
    }

    /// From the clipboard.
    pub fn of_pixels(width: u32, height: u32, rgba: Vec<u8>) -> Result<Self, Message> {
        let image = RgbaImage::from_raw(width, height, rgba).ok_or(msg!("picture-damaged"))?;
        Self::lightened(image.into(), ImageFormat::Png)
    }

    /// A drawing stays a PNG if that is light enough.
    fn lightened(mut image: DynamicImage, format: ImageFormat) -> Result<Self, Message> {
        if image.width().max(image.height()) > LONGEST_SIDE {
            image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
        }
        let mut bytes = Cursor::new(Vec::new());
        if format == ImageFormat::Png {
            image.write_to(&mut bytes, format).map_err(damaged)?;
        }
        let mut bytes = bytes.into_inner();
        for quality in [85, 70, 50, 30] {
            if (1..=HEAVIEST).contains(&bytes.len()) {
                break;
            }
            bytes.clear();
            JpegEncoder::new_with_quality(&mut bytes, quality)
                .encode_image(&on_white(&image).into_rgb8())
                .map_err(damaged)?;
        }
        Self::kept(bytes)
    }

    pub(super) fn from_base64(text: &str) -> Result<Self, Message> {
        Self::kept(
            STANDARD.decode(String::from_iter(text.split_ascii_whitespace())).map_err(damaged)?,
        )
    }

    /// Its source, if it is an SVG.
    pub fn svg(&self) -> Option<std::borrow::Cow<'_, str>> {
        (self.kind == Kind::Svg).then(|| encoding_rs::UTF_8.decode(&self.bytes).0)
    }

    /// If it is a PNG or a JPEG, and whole.
    pub fn pixels(&self) -> Option<RgbaImage> {
        let Kind::Raster(format) = self.kind else { return None };
        let mut image = DynamicImage::from_decoder(decoder(&self.bytes, format).ok()?).ok()?;
        if image.width().max(image.height()) > LONGEST_SIDE {
            image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
        }
        Some(on_white(&image).into_rgba8())
    }

    pub fn data_uri(&self) -> String {
        let media = match self.kind {
            Kind::Raster(format) => format.to_mime_type(),
            Kind::Svg => "image/svg+xml",
        };
        format!("data:{media};base64,{}", STANDARD.encode(&self.bytes))
    }

    fn definition(&self, name: &str) -> Part {
        let (mut toml, text) = (DocumentMut::new(), STANDARD.encode(&self.bytes));
        toml["define"] = value(name);
        let lines = text.as_bytes().chunks(100).map(|line| String::from_utf8_lossy(line) + "\n");
        toml["picture"] = value(String::from_iter(lines));
        Part::new(Markup::Toml, toml.to_string().trim_end())
    }
}

/// Pictures are mostly drawn for paper, and their black lines would vanish on a dark page.
fn on_white(image: &DynamicImage) -> DynamicImage {
    let mut paper = RgbaImage::from_pixel(image.width(), image.height(), Rgba([255; 4]));
    image::imageops::overlay(&mut paper, &image.to_rgba8(), 0, 0);
    paper.into()
}

impl Document {
    fn pictures(&self) -> impl Iterator<Item = (&str, &Picture)> {
        self.blocks.iter().filter_map(|block| match &block.content {
            Content::Picture(name, picture) => Some((name.as_str(), picture)),
            _ => None,
        })
    }

    pub fn picture(&self, name: &str) -> Option<&Picture> {
        self.pictures().find(|(own, _)| *own == name).map(|(_, picture)| picture)
    }

    fn pictures_named(&self) -> BTreeSet<&str> {
        self.blocks.iter().flat_map(Block::proses).flat_map(Prose::pictures).collect()
    }

    /// Why so many more pictures, of so many bytes, cannot be added, if they cannot.
    fn refuses_pictures(&self, count: usize, bytes: usize) -> Option<Message> {
        let all = bytes + self.pictures().map(|(_, picture)| picture.bytes.len()).sum::<usize>();
        let is_full = all > MOST_MEGABYTES << 20 || self.blocks.len() + count >= MAX_PARTS;
        is_full.then(|| msg!("pictures-too-many", limit = MOST_MEGABYTES))
    }
}

/// For a copy that has lost its notes or its hints, whose pictures would give answers away.
pub(super) fn without_stray_pictures(parts: Vec<Part>) -> Vec<Part> {
    let document = Document::new(parts, Default::default());
    let named = document.pictures_named();
    let is_stray = |block: &Block| matches!(&block.content, Content::Picture(name, _) if !named.contains(name.as_str()));
    document
        .blocks
        .iter()
        .filter(|block| !is_stray(block))
        .map(|block| block.part.clone())
        .collect()
}

impl Notebook {
    /// Takes in each picture that the prose names and the notebook lacks. Returns why any was not.
    pub fn attach_pictures(
        &mut self,
        read: &mut dyn FnMut(&str) -> Result<Picture, Message>,
    ) -> Vec<Message> {
        let (document, mut added, mut bytes, mut failures) =
            (self.document.clone(), Vec::new(), 0, Vec::new());
        for name in
            document.pictures_named().into_iter().filter(|name| document.picture(name).is_none())
        {
            if let Some(cause) = document.refuses_pictures(added.len(), bytes) {
                failures.push(cause);
                break;
            }
            match read(name) {
                Ok(picture) => {
                    bytes += picture.bytes.len();
                    added.push(picture.definition(name));
                }
                Err(cause) => failures.push(cause),
            }
        }
        if !added.is_empty() {
            self.document =
                Document::new([document.parts(), added].concat(), document.unread.clone()).into();
        }
        failures
    }

    /// Shows it at the end of a text, or else in a text of its own after that block.
    pub fn add_picture(&mut self, block: usize, picture: &Picture) -> Result<(), Message> {
        let (name, document) = (format!("picture-{:08x}", picture.checksum), self.document.clone());
        if let Some(cause) = document.refuses_pictures(1, picture.bytes.len()) {
            return Err(cause);
        }
        let shown = format!("![]({name})");
        self.edit(match document.blocks.get(block).map(|block| &block.part) {
            Some(part) if part.kind != Markup::Toml => {
                Edit::Rewrite(block, format!("{}\n\n{shown}", part.source.trim_end()))
            }
            _ => {
                Edit::Insert((block + 1).min(document.blocks.len()), Part::new(Markup::Text, shown))
            }
        });
        if document.picture(&name).is_none() {
            self.edit(Edit::Insert(self.document.blocks.len(), picture.definition(&name)));
        }
        Ok(())
    }

    pub(super) fn without_pictures(&self) -> Self {
        let kept = self
            .document
            .blocks
            .iter()
            .filter(|block| !matches!(block.content, Content::Picture(..)));
        let document = Document::new(
            kept.map(|block| block.part.clone()).collect(),
            self.document.unread.clone(),
        );
        Self { document: document.into(), work: self.work.clone() }
    }
}
