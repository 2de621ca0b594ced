#pragma once

#include "common/wordlist/steps/fields.hpp"

/// These steps, in this order, turn any format's tables into pairs.
namespace pairlez::wordlist {

/// Picks the sheet, deck or pair of languages to read.
CellTable choose_sheet(CellTables tables, ImportJob& job);

/// If the table is Google Translate's, names its columns, groups its rows by languages and turns them one way.
void arrange_saved_phrases(CellTable& table, ImportJob& job);
void name_saved_languages(CellTable& table);

/// Takes out titles and the header, which gives the columns their names.
void take_header(CellTable& table, ImportJob& job);

/// Finds the lists in the table, and the columns of each one's terms and translations.
ListPlans choose_columns(const CellTable& table, ImportJob& job);

void collect_pairs(const CellTable& table, const ListPlans& lists, ImportJob& job);

/// Gives the pair the pictures and recordings that its row of an Anki package names.
void take_note_media(WordPair& pair, const Row& row, const PairFields& fields, const CellTable& table, ImportJob& job);

} // namespace pairlez::wordlist
