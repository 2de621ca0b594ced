#include "common/wordlist/reader.hpp"

#include "common/base/message_ids.hpp"
#include "common/wordlist/formats/document.hpp"
#include "common/wordlist/formats/formats.hpp"
#include "common/wordlist/pupils/class_list.hpp"
#include "common/wordlist/pupils/school_list.hpp"
#include "common/wordlist/steps/steps.hpp"
#include "common/wordlist/support/encoding.hpp"
#include "common/wordlist/support/gzip.hpp"
#include "common/wordlist/support/strings.hpp"

#include <array>
#include <fstream>

namespace pairlez::wordlist {
namespace {

struct ZipFormat {
    FixedMessage name;
    bool (*recognises)(const ZipArchive&);
    CellTables (*read)(ZipArchive&, ImportJob&);
};

constexpr std::array zip_formats{
    ZipFormat{msg::format_xlsx, is_xlsx, read_xlsx},
    ZipFormat{msg::format_ods, is_ods, read_ods},
    ZipFormat{msg::format_docx, is_docx, read_docx},
    ZipFormat{msg::format_anki_package, is_anki_package, read_anki_package},
    ZipFormat{msg::format_pairlez_set, is_set_file, read_set_file},
};

struct TextFormat {
    FixedMessage name;
    bool (*recognises)(std::string_view);
    CellTables (*read)(std::string_view, ImportJob&);
};

template <CellTable (*read)(std::string_view, ImportJob&)>
CellTables as_one_sheet(std::string_view text, ImportJob& job) {
    CellTables tables;
    tables.push_back(job.wants_names ? whole_lines(text, job) : read(text, job));
    return tables;
}

constexpr std::array text_formats{
    TextFormat{msg::format_kvtml, is_kvtml, as_one_sheet<read_kvtml>},
    TextFormat{msg::format_anki_text, is_anki_text, as_one_sheet<read_anki_text>},
    TextFormat{msg::format_html, is_html, read_html},
    TextFormat{msg::format_text, [](std::string_view) { return true; }, as_one_sheet<read_plain_text>},
};

/// A kind of file that people try to import but we cannot read. It is recognised by its start, ignoring white space.
struct Foreign {
    std::string_view start;
    FixedMessage cause;
};

constexpr std::array foreign_formats{
    Foreign{"\xD0\xCF\x11\xE0", msg::file_is_old_office},
    Foreign{"%PDF-", msg::file_is_pdf},
    Foreign{"{\\rtf", msg::file_is_rtf},
    Foreign{"\x1F\x8B", msg::file_is_gzip},
    Foreign{"SQLiteformat3", msg::file_is_database},
    Foreign{"<?xml", msg::file_is_other_xml},
    Foreign{"{\"", msg::file_is_json},
    Foreign{"[{\"", msg::file_is_json},
    Foreign{"[[\"", msg::file_is_json},
};

void refuse_foreign(std::string_view content) {
    std::string start(content.substr(0, 64));
    std::erase_if(start, [](char c) { return contains(" \t\r\n", {&c, 1}); });
    for (const Foreign& format : foreign_formats) {
        if (start.starts_with(format.start) && !is_kvtml(content) && !is_web_page(content)) {
            throw Refusal(format.cause);
        }
    }
}

CellTables tables_in_text(std::string_view bytes, const std::optional<std::string>& encoding, ImportJob& job) {
    check_size(bytes.size());
    refuse_foreign(bytes);
    const std::string text = decoded_text(bytes, encoding, job);
    refuse_foreign(text); // A byte order mark hid it the first time.
    if (is_blank(text)) {
        throw Refusal(msg::file_empty);
    }
    job.begin_stage(0.5);
    const auto* format = std::ranges::find_if(text_formats, [&](const auto& known) { return known.recognises(text); });
    job.reading.format = format->name;
    return format->read(text, job);
}

bool is_zip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

CellTables tables_in_zip(const auto& source, ImportJob& job) {
    job.packed.archive = std::make_shared<ZipArchive>(source);
    ZipArchive& archive = *job.packed.archive;
    job.begin_stage(0.5);
    for (const ZipFormat& format : zip_formats) {
        if (format.recognises(archive)) {
            job.reading.format = format.name;
            return format.read(archive, job);
        }
    }
    throw Refusal(msg::file_is_other_zip);
}

CellTables tables_in_bytes(std::string_view bytes, ImportJob& job) {
    if (is_zip(bytes)) {
        return tables_in_zip(bytes, job);
    }
    return is_gzip(bytes) ? tables_in_text(gzip_unpacked(bytes, job), job.options.encoding, job)
                          : tables_in_text(bytes, job.options.encoding, job);
}

CellTables tables_in_file(const std::filesystem::path& file, ImportJob& job) {
    std::error_code problem;
    const auto status = std::filesystem::status(file, problem);
    if (status.type() == std::filesystem::file_type::not_found) {
        throw Refusal(msg::file_missing);
    }
    if (std::filesystem::is_directory(status)) {
        throw Refusal(msg::file_is_folder);
    }
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw Refusal(msg::file_unopened(std::generic_category().message(errno)));
    }
    std::string bytes;
    std::string buffer(256 * limits::kib, '\0');
    while (stream.read(buffer.data(), std::ssize(buffer)).gcount() > 0) {
        bytes.append(buffer, 0, stream.gcount());
        if (is_zip(bytes)) {
            return tables_in_zip(file, job); // What is unpacked from it is limited, and not its size.
        }
        check_size(bytes.size());
        job.report(0, 1);
    }
    if (stream.bad()) {
        throw Refusal(msg::file_read_error);
    }
    return tables_in_bytes(bytes, job);
}

Result<Reading> reading_of(const Message& name, const Options& options, const Progress& progress,
                           const std::function<CellTables(ImportJob&)>& find_tables) try {
    ImportJob job(options, progress);
    job.begin_stage(0.1);
    if (CellTables tables = find_tables(job); !job.has_its_pairs) {
        CellTable table = choose_sheet(std::move(tables), job);
        job.begin_stage(1);
        take_header(table, job);
        collect_pairs(table, choose_columns(table, job), job);
    }
    job.packed.finish(job);
    std::ranges::stable_sort(job.reading.skipped, {}, &Skipped::line);
    job.report(1, 1);
    return std::move(job.reading);
} catch (const std::exception& failure) {
    return Error(ErrorCode::bad_request, msg::list_unreadable(name, reason_of(failure)));
}

template <class List>
Result<List> people_in(const Message& name, List (*take_names)(CellTables, ImportJob&),
                       const std::function<CellTables(ImportJob&)>& find_tables) try {
    const Options options;
    const Progress progress;
    ImportJob job(options, progress);
    job.wants_names = true;
    return take_names(find_tables(job), job);
} catch (const std::exception& failure) {
    return Error(ErrorCode::bad_request, msg::list_unreadable(name, reason_of(failure)));
}

std::string shown_name(const std::filesystem::path& file) {
    const std::filesystem::path name = file.has_filename() ? file.filename() : file;
    return printable(name.string());
}

} // namespace

Result<Reading> read_file(const std::filesystem::path& file, const Options& options, const Progress& progress) {
    return reading_of(shown_name(file), options, progress, [&](ImportJob& job) { return tables_in_file(file, job); });
}

Result<Reading> read_bytes(std::string_view bytes, std::string_view name, const Options& options,
                           const Progress& progress) {
    return reading_of(excerpt(name), options, progress, [&](ImportJob& job) { return tables_in_bytes(bytes, job); });
}

Result<Reading> read_text(std::string_view text, const Options& options, const Progress& progress) {
    return reading_of(msg::pasted_text, options, progress, [&](ImportJob& job) {
        CellTables tables = tables_in_text(text, "UTF-8", job);
        job.reading.encoding.clear();
        return tables;
    });
}

Result<Reading> read_pasted(std::string_view text, std::string_view html, const Options& options,
                            const Progress& progress) {
    if (html.size() <= most_bytes && has_html_table(html)) {
        if (Result<Reading> table = read_text(html, options, progress); table && !table->is_text) {
            return table;
        }
    }
    return read_text(text, options, progress);
}

Result<ClassList> read_class_file(const std::filesystem::path& file) {
    return people_in(shown_name(file), pupils_in, [&](ImportJob& job) { return tables_in_file(file, job); });
}

Result<SchoolList> read_school_file(const std::filesystem::path& file) {
    return people_in(shown_name(file), school_in, [&](ImportJob& job) { return tables_in_file(file, job); });
}

Result<ClassList> read_class_bytes(std::string_view bytes, std::string_view name) {
    return people_in(excerpt(name), pupils_in, [&](ImportJob& job) { return tables_in_bytes(bytes, job); });
}

Result<ClassList> read_class_text(std::string_view text) {
    if (is_blank(text)) {
        return ClassList();
    }
    return people_in(msg::pasted_text, pupils_in, [&](ImportJob& job) { return tables_in_text(text, "UTF-8", job); });
}

} // namespace pairlez::wordlist
