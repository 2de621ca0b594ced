#pragma once

#include "server/app/ports/tables.hpp"
#include "server/store/sql.hpp"

namespace pairlez::store {

std::unique_ptr<app::UserTable> make_user_table(Sql& sql);
std::unique_ptr<app::SetTable> make_set_table(Sql& sql);
std::unique_ptr<app::GameTable> make_game_table(Sql& sql);
std::unique_ptr<app::ScoreTable> make_score_table(Sql& sql);
std::unique_ptr<app::ServerTable> make_server_table(Sql& sql);
std::unique_ptr<app::ExportTable> make_export_table(Sql& sql);
std::unique_ptr<app::WordTable> make_word_table(Sql& sql);
std::unique_ptr<app::HistoryTable> make_history_table(Sql& sql);
std::unique_ptr<app::StudyTable> make_study_table(Sql& sql);
std::unique_ptr<app::UsedSetTable> make_used_set_table(Sql& sql);
std::unique_ptr<app::ClassTable> make_class_table(Sql& sql);
std::unique_ptr<app::LessonTable> make_lesson_table(Sql& sql);
std::unique_ptr<app::BelongingsTable> make_belongings_table(Sql& sql);
std::unique_ptr<app::RoomTable> make_room_table(Sql& sql);
std::unique_ptr<app::ExerciseTable> make_exercise_table(Sql& sql);
std::unique_ptr<app::MarkTable> make_mark_table(Sql& sql);
std::unique_ptr<app::MediaTable> make_media_table(Sql& sql);

/// Call before a user's sets are deleted with them. Whatever nobody else has is then no longer served.
void withdraw_media_of(Sql& sql, const UserId& user);

/// Sums the user's marks again. `now` is empty unless it is their own doing, and so dates their work.
void count_marks(Sql& sql, app::ExerciseKey exercise, const UserId& user, std::optional<Millis> now);

/// Adds a game that has just ended to the high scores and to its players' statistics.
void count_result(Sql& sql, app::GameKey game, const app::GameEnd& end);

/// Adds the tally, which may be empty, to the user's row for that word.
void count_word(Sql& sql, const UserId& user, rules::WordId id, const rules::WordTally& word,
                const std::string& language, const std::optional<SetId>& set);

void note_use_of_set(Sql& sql, const UserId& user, const SetId& set);

/// Call when a word may have become unstudied.
void look_for_unstudied_words_again(Sql& sql, const UserId& user);

/// Takes one pair off the front of a set's stored pairs.
WordPair take_pair(std::string_view& packed);

/// Reads a row of `SELECT * FROM review_log`.
bool next_review(Query& query, std::int64_t& number, proto::ReviewRecord& review);

} // namespace pairlez::store
