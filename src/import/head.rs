//! The first rows of a file, which decide how all of it is read.

use std::io::Read;

use super::{
    ImportError,
    column::{Column, describe_columns},
    header,
    role::Role,
    row::Row,
    rows::Rows,
};
use crate::wording::quoted;

const MAX_ROWS: usize = 1000;
const MAX_BYTES: usize = 128 << 10;

pub(super) struct Head {
    /// The rows of data, without the title and the header.
    pub rows: Vec<Row>,
    pub columns: Vec<Column>,
    pub has_header: bool,
    pub is_whole_file: bool,
    pub is_space_separated: bool,
}

impl Head {
    pub fn read(source: &mut Rows<impl Read>) -> Result<Self, ImportError> {
        let (mut rows, mut bytes, mut row) = (Vec::new(), 0, Row::default());
        let mut is_whole_file = false;
        while !is_whole_file && rows.len() < MAX_ROWS && bytes < MAX_BYTES {
            is_whole_file = !source.read(&mut row)?;
            if !is_whole_file {
                bytes += row.record.as_slice().len() + row.record.len();
                // Collected anew, since the reused record is as large as the longest row so far.
                rows.push(Row { line: row.line, record: row.record.iter().collect() });
            }
        }
        let is_space_separated = source.is_space_separated();
        if is_space_separated {
            rows.iter_mut().for_each(header::join_die_names);
        }

        let (header, data_start) = header::find(&rows);
        if data_start == rows.len()
            && let Some(row) =
                rows.iter().find(|row| row.text(0).starts_with(|c: char| c.is_ascii_digit()))
        {
            return Err(row.refuse(0, "not a whole number; write a roll as 3,4 or 3 4"));
        }
        let names = header.map(|header| rows[header].clone()).unwrap_or_default();
        for (index, row) in rows.drain(..data_start).enumerate() {
            if Some(index) != header {
                source.passed_over.add(row.line);
            }
        }
        let columns = describe_columns(&names, &rows);
        Ok(Self { rows, columns, has_header: header.is_some(), is_whole_file, is_space_separated })
    }

    pub fn column_with(&self, role: Role) -> Option<usize> {
        self.columns.iter().position(|column| column.role == role)
    }

    /// A column's numbers, if it has one in every row.
    pub fn numbers(&self, index: usize) -> Option<Vec<u64>> {
        self.rows.iter().map(|row| row.cell(index).small()).collect()
    }

    /// A column's number, with its name if it has one.
    pub fn label(&self, index: usize) -> String {
        match self.columns[index].name.as_str() {
            "" => format!("{}", index + 1),
            name => format!("{} {}", index + 1, quoted(name)),
        }
    }
}
