#pragma once

#include "common/base/millis.hpp"

#include <cstddef>

/// The limits that the protocol's manual promises. Lengths count Unicode code points.
namespace pairlez::limits {

inline constexpr std::size_t kib = 1024;
inline constexpr std::size_t mib = 1024 * kib;

inline constexpr std::size_t message_before_sign_in = 16 * kib;
inline constexpr std::size_t message = 4 * mib;
inline constexpr std::size_t unsent_bytes = 8 * mib;
inline constexpr std::size_t bytes_held_for_an_address = 256 * mib;
inline constexpr std::size_t bytes_of_decks = 96 * mib; ///< Word sets kept ready for dealing.
inline constexpr int json_depth = 16;
inline constexpr std::size_t bytes_in_a_field = 8 * kib;
inline constexpr std::size_t rows_in_a_field = 50'000;
inline constexpr Millis handshake{10'000};
inline constexpr int page_rows = 1000;

inline constexpr std::size_t name_length = 32;
inline constexpr std::size_t shortest_password = 8;
inline constexpr std::size_t longest_password = 256;
inline constexpr std::size_t connections_per_user = 8;
inline constexpr int tokens_per_user = 100;
inline constexpr int passwords_waiting = 1000;
inline constexpr int passwords_waiting_from_an_address = 200;

inline constexpr int sets_per_user = 2000;
inline constexpr std::size_t set_name_length = 100;
inline constexpr std::size_t set_pairs = 20'000;
inline constexpr std::size_t set_bytes = 3 * mib;
inline constexpr std::size_t word_length = 200;
inline constexpr std::size_t note_length = 500; ///< Of a pair's note, and of its example.
inline constexpr int words_per_user = 100'000;  ///< Copied history stops there.
inline constexpr int answers_replayed = 2000;   ///< A word's schedule comes from that many of its latest.

inline constexpr std::size_t media_bytes = 10 * mib; ///< Of one picture or recording.
inline constexpr std::int64_t picture_pixels = 25'000'000;
inline constexpr std::chrono::seconds recording{60};
inline constexpr std::size_t media_of_an_account = 1024 * mib;
inline constexpr std::size_t media_of_a_guest = 256 * mib;
inline constexpr std::size_t media_files_in_a_set = 10'000;
inline constexpr std::size_t media_in_a_file = 512 * mib; ///< Of a set that is imported or exported.
inline constexpr Millis unused_media_kept = std::chrono::days(1);

inline constexpr int new_words_a_day = 50;
inline constexpr int words_in_a_sitting = 100;
inline constexpr int due_words_counted = 500;
inline constexpr int own_answers_to_a_word = 5;

inline constexpr std::size_t rows_checked = 25'000;
inline constexpr std::size_t upload_bytes = 64 * mib;
inline constexpr std::size_t upload_bytes_in_all = 256 * mib; ///< Held at one time, apart from teachers'.
inline constexpr std::chrono::minutes upload_time{2};
inline constexpr std::chrono::seconds reading_time{20};
inline constexpr std::size_t qr_text_bytes = 200;
inline constexpr std::chrono::minutes ticket_life{2};

inline constexpr std::size_t classes = 50;
inline constexpr std::size_t pupils_in_a_class = 300;
inline constexpr std::size_t open_lessons = 10;
inline constexpr int words_of_a_lesson = 100;
inline constexpr int teams = 6;
inline constexpr int words_in_a_test = 50;
inline constexpr int words_to_learn = 1000;
inline constexpr int games_to_play = 20;
inline constexpr int open_assignments = 20; ///< Of one class.
inline constexpr int exercises_of_a_class = 1000;
inline constexpr int checks_in_a_lesson = 50;
inline constexpr int gradebook_columns = 200;              ///< In one reply.
inline constexpr Millis late_work = std::chrono::weeks(2); ///< An assignment stays open that long after it is due.
inline constexpr Millis furthest_due = std::chrono::days(366);
inline constexpr Millis rest_after_a_guess{5}; ///< At pupils' codes, once an address has made too many.

inline constexpr int fewest_pairs = 2;
inline constexpr int most_pairs = 26;
inline constexpr int turns = 2000;
inline constexpr Millis reveal{10'000};
inline constexpr int turn_seconds = 3600;

inline constexpr Millis idle_lesson_open = std::chrono::hours(8);
inline constexpr Millis game_left_kept = std::chrono::weeks(1);
inline constexpr Millis idle_guest_kept = std::chrono::days(30); ///< One without results or sets.
inline constexpr Millis kept = std::chrono::days(366);           ///< Other guests, unused tokens, and moves.

} // namespace pairlez::limits
