#pragma once

#include "common/words/side.hpp"
#include "common/words/word_set.hpp"

#include <array>
#include <span>

/// How pairs name their pictures and recordings. common/media knows the files themselves.
namespace pairlez {

BOOST_DEFINE_ENUM_CLASS(Medium, picture, sound)

/// What the two cards of a pair show. With `words`, each shows all that its side has.
BOOST_DEFINE_ENUM_CLASS(Showing, words, picture_word, sound_word, picture_sound, two_pictures)

inline bool needs_pictures(Showing showing) {
    return showing != Showing::words && showing != Showing::sound_word;
}

using MediaSlot = std::optional<std::string> WordPair::*;

inline constexpr std::array<MediaSlot, 4> media_slots{&WordPair::term_image, &WordPair::term_audio,
                                                      &WordPair::translation_image, &WordPair::translation_audio};

MediaSlot slot_of(Side side, Medium medium);

/// On either side.
bool has(const WordPair& pair, Medium medium);

/// An uploaded file's id is 32 hexadecimal digits, and a built-in picture's is "builtin-" and its name.
bool is_media_id(std::string_view id);

/// "cat" for "builtin-cat", and nothing for an uploaded file.
std::optional<std::string> built_in_picture(std::string_view id);

/// Whether each id has the right shape, and no picture of ours stands for a recording.
bool has_sound_media_ids(const WordPair& pair);

/// Sorted, once each, and without the built-in pictures.
std::vector<std::string> uploaded_media(std::span<const WordPair> pairs);

/// Each side takes its media along.
void swap_sides(WordPair& pair);

/// The cell that a file is named after.
struct NamedCell {
    int file = 0; ///< This and `row` count from 0.
    int row = 0;
    Side side = Side::term;
};
BOOST_DESCRIBE_STRUCT(NamedCell, (), (file, row, side))

/// "Le_Chat.jpg" and "chat.mp3" are both for "le chat". A name that fits several rows is for none of them, unless its
/// accents and its article tell them apart.
std::vector<NamedCell> cells_named_by(std::span<const std::string> file_names, std::span<const WordPair> rows,
                                      std::string_view from, std::string_view to);

} // namespace pairlez
