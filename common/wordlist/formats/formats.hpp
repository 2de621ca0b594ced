#pragma once

#include "common/wordlist/support/import_job.hpp"
#include "common/wordlist/support/xml.hpp"
#include "common/wordlist/support/zip_archive.hpp"

/// A format is two functions, declared here and listed in reader.cpp.
namespace pairlez::wordlist {

bool is_xlsx(const ZipArchive& archive);
CellTables read_xlsx(ZipArchive& archive, ImportJob& job);

bool is_ods(const ZipArchive& archive);
CellTables read_ods(ZipArchive& archive, ImportJob& job);

/// An OpenDocument text has the same parts as a spreadsheet, so read_ods() finds it.
CellTables read_odt(pugi::xml_node text, ImportJob& job);

bool is_docx(const ZipArchive& archive);
CellTables read_docx(ZipArchive& archive, ImportJob& job);

bool is_anki_package(const ZipArchive& archive);
CellTables read_anki_package(ZipArchive& archive, ImportJob& job);
void list_anki_media(ZipArchive& archive, ImportJob& job);

/// Our own file of a set with its media. Nothing in it needs guessing, so it gives the job its pairs, and no tables.
bool is_set_file(const ZipArchive& archive);
CellTables read_set_file(ZipArchive& archive, ImportJob& job);

bool is_kvtml(std::string_view text);
CellTable read_kvtml(std::string_view text, ImportJob& job);

bool is_anki_text(std::string_view text);
CellTable read_anki_text(std::string_view text, ImportJob& job);

/// A web page, or any text with a table that is not inside a cell.
bool is_html(std::string_view text);
bool is_web_page(std::string_view text);
bool has_html_table(std::string_view text);
CellTables read_html(std::string_view text, ImportJob& job);

/// Text that does not say what it is: CSV, Quizlet's, Markdown and typed lists.
CellTable read_plain_text(std::string_view text, ImportJob& job);

} // namespace pairlez::wordlist
