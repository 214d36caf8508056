//! Zip, tar and gzip, which are read in memory. An archive is known by its first bytes, since a
//! renamed one is common.

use std::collections::HashMap;
use std::io::{self, BufRead, Read, Seek, SeekFrom};

use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;
use zip::result::ZipError;

use super::entry::{Entry, Kind, insert};
use super::reader::{Failure, Format, MAX_DEPTH, Reader, is_litter, name_from, or_refused};
use crate::locale::msg;

/// All of a tar's contents must be read to reach its end, even what is of no use.
const MAX_TAR: u64 = 8 << 30;

/// The entries of one archive so far.
#[derive(Default)]
pub struct Listing {
    pub entries: Vec<Entry>,
    /// What has been kept of each folder.
    kept: HashMap<String, u64>,
}

impl From<ZipError> for Failure {
    fn from(error: ZipError) -> Failure {
        match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
                Failure::Refused(msg!("file-locked"))
            }
            ZipError::Io(error) => error.into(),
            other => Failure::Refused(msg!("file-damaged", why = other.to_string())),
        }
    }
}

impl Reader<'_> {
    pub(super) fn archive(
        &mut self,
        name: &str,
        source: &mut (impl BufRead + Seek),
    ) -> Result<Kind, Failure> {
        let start: Vec<u8> = source.fill_buf()?.iter().copied().take(262).collect();
        let mut listing: Listing = Listing::default();
        self.nesting += 1;
        let read: Result<(), Failure> = match start.as_slice() {
            [b'P', b'K', ..] => self.zip(name, source, &mut listing),
            [0x1f, 0x8b, ..] => self.gzip(name, source, &mut listing),
            start if start.ends_with(b"ustar") => self.tar(source, &mut listing),
            #[cfg(unix)]
            _ => self.through_bsdtar(name, source, &mut listing),
            #[cfg(not(unix))]
            _ => Err(Failure::Refused(msg!("needs-bsdtar"))),
        };
        self.nesting -= 1;
        read.map(|()| Kind::Folder(listing.entries))
    }

    /// Adds one file of an archive. Only files that are of use are opened.
    pub(super) fn add<R: Read>(
        &mut self,
        listing: &mut Listing,
        path: &str,
        open: impl FnOnce() -> Result<R, Failure>,
    ) -> Result<(), Failure> {
        // Without these parts, no name can lead out of the folder that it is copied to.
        let parts =
            Vec::from_iter(path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part)));
        let is_junk: bool = parts.len() > MAX_DEPTH || parts.iter().any(|part| is_litter(part));
        let Some(&name) = parts.last().filter(|_| !is_junk) else { return Ok(()) };
        // The outermost archive may be a whole class's, so each of its folders, and each of its own
        // programs and archives, has the limit to itself.
        let is_whole: bool =
            parts.len() == 1 || !matches!(Format::of(name), Format::Code | Format::Data);
        let owner: String = parts[..parts.len() - usize::from(!is_whole)].join("/");
        if self.nesting == 1 {
            self.kept = listing.kept.get(&owner).copied().unwrap_or(0);
        }
        let kind: Result<Kind, Failure> = match Format::of(name).is_read() {
            true => open().and_then(|mut source| self.file(name, &mut source)),
            false => self.file(name, &mut io::empty()),
        };
        listing.kept.insert(owner, self.kept);
        insert(&mut listing.entries, &parts, or_refused(kind, name)?);
        Ok(())
    }

    fn zip(
        &mut self,
        name: &str,
        source: &mut (impl BufRead + Seek),
        listing: &mut Listing,
    ) -> Result<(), Failure> {
        let mut zip = ZipArchive::new(&mut *source)?;
        let (distinct, directory): (usize, u64) = (zip.len(), zip.central_directory_start());
        for index in 0..distinct {
            let file = zip.by_index_raw(index)?;
            let (path, is_file): (String, bool) = (name_from(file.name_raw()), file.is_file());
            drop(file);
            if is_file {
                self.add(listing, &path, || Ok(zip.by_index(index)?))?;
            }
        }
        // Of two entries with one name the library shows only the last, so the records are counted.
        let mut records: Vec<u8> = Vec::new();
        source.seek(SeekFrom::Start(directory))?;
        source.take(1 << 26).read_to_end(&mut records)?;
        let names = memchr::memmem::find_iter(&records, b"PK\x01\x02").filter_map(|at| {
            let length: usize = u16::from_le_bytes(*records.get(at + 28..)?.first_chunk()?).into();
            records.get(at + 46..at + 46 + length)
        });
        let mut seen = std::collections::HashSet::new();
        let twice = names.filter(|entry| !seen.insert(*entry) && !entry.ends_with(b"/"));
        self.warnings.extend(
            twice
                .take(20)
                .map(|entry| msg!("warn-same-entry", archive = name, file = name_from(entry))),
        );
        Ok(())
    }

    fn gzip(
        &mut self,
        name: &str,
        source: &mut impl BufRead,
        listing: &mut Listing,
    ) -> Result<(), Failure> {
        let mut plain = MultiGzDecoder::new(source).take(MAX_TAR);
        let inner: &str = name.rsplit_once('.').map_or(name, |parts| parts.0);
        if Format::of(inner) == Format::Code {
            return self.add(listing, inner, || Ok(plain));
        }
        self.tar(&mut plain, listing)?;
        // The checksum comes last, and covers all of it.
        Ok(io::copy(&mut plain, &mut io::sink()).map(drop)?)
    }

    fn tar(&mut self, source: &mut impl Read, listing: &mut Listing) -> Result<(), Failure> {
        for entry in tar::Archive::new(source).entries()? {
            let entry = entry?;
            if entry.header().entry_type().is_file() {
                self.add(listing, &name_from(&entry.path_bytes()), || Ok(entry))?;
            }
        }
        Ok(())
    }
}
