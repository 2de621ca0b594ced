#include "server/app/classes/lesson_reports.hpp"

#include "common/base/message_ids.hpp"
#include "common/game/room_code.hpp"
#include "common/wordlist/writer.hpp"
#include "server/app/classes/mark_sheet.hpp"
#include "server/app/classes/report_csv.hpp"
#include "server/app/history/game_history.hpp"

#include <map>

namespace pairlez::app {
namespace {

/// Sums are made afresh from the games' moves, so a pupil who has been deleted is in none of them.
class ReportMaker {
public:
    ReportMaker(Tables& tables, const std::string& code) {
        const std::vector<LessonGame> games = tables.lessons.games(code);
        for (const auto& [user, membership, team] : tables.lessons.attendees(code)) {
            proto::ReportPupil pupil{user.id, user.name};
            for (const LessonGame& game : games) {
                if (const auto* own = std::ranges::find(game.users, user.id); game.is_over && own != game.users.end()) {
                    ++pupil.games;
                    pupil.points += game.scores.at(own - game.users.begin());
                    count(pupil, own_ended_game(tables, user.id, game.id));
                }
            }
            if (membership == Membership::attending || membership == Membership::left || pupil.games > 0) {
                pupils_.push_back(pupil);
            }
        }
    }

    proto::Report report(const proto::LessonRow& lesson) {
        proto::Report report{lesson, pupils_};
        std::vector<Word*> hardest_first;
        hardest_first.reserve(words_.size());
        for (auto& [id, word] : words_) {
            hardest_first.push_back(&word);
        }
        // Adding two to the chances keeps a word that one pupil missed once from topping the list.
        std::ranges::stable_sort(hardest_first, std::greater(), [](const Word* word) {
            return (word->sum.chances - word->sum.recalls) / (word->sum.chances + 2.0);
        });
        for (Word* word : hardest_first) {
            for (proto::ReportPupil& pupil : report.pupils) {
                if (const auto own = word->tallies.find(pupil.id);
                    own != word->tallies.end() && own->second.chances > 0) {
                    pupil.words.push_back(
                        {static_cast<int>(report.words.size()), own->second.chances, own->second.recalls});
                }
            }
            std::ranges::stable_sort(word->sum.mix_ups, std::greater(), &proto::MixUp::times);
            report.words.push_back(word->sum);
        }
        return report;
    }

private:
    struct Word {
        proto::ReportWord sum;
        std::map<UserId, rules::Tally> tallies;
    };

    void count(proto::ReportPupil& pupil, const Result<OwnGame>& game) {
        if (!game) { // Its moves are no longer kept.
            return;
        }
        for (const auto& [term, translation, tally, taken_for] : game->words()) {
            if (tally == rules::Tally{}) {
                continue;
            }
            const proto::WordRow blank{.term = term.text,
                                       .translation = translation.text,
                                       .language = game->start.set.value().language,
                                       .from = term.lang,
                                       .to = translation.lang};
            Word& word = words_.try_emplace(rules::word_id(term, translation), Word{{blank}}).first->second;
            const auto add = [&counted = tally](auto& sum) {
                sum.chances += counted.chances;
                sum.recalls += counted.recalls;
            };
            add(word.sum);
            add(word.tallies[pupil.id]);
            add(pupil);
            word.sum.matches += tally.matches;
            for (const std::string& text : taken_for) {
                std::vector<proto::MixUp>& known = word.sum.mix_ups;
                const auto found = std::ranges::find(known, text, &proto::MixUp::text);
                ++(found != known.end() ? *found : known.emplace_back(proto::MixUp{text})).times;
            }
        }
    }

    std::vector<proto::ReportPupil> pupils_;
    std::map<rules::WordId, Word> words_;
};

} // namespace

Handled<proto::LessonList> LessonReports::handle(Caller caller, proto::LessonList request) {
    co_return co_await list(caller.user.id, request.class_, request);
}

Handled<proto::AdminLessons> LessonReports::handle(Caller /*caller*/, proto::AdminLessons request) {
    co_return co_await list(std::nullopt, std::nullopt, request);
}

Task<Result<proto::LessonRows>> LessonReports::list(std::optional<UserId> teacher, std::optional<ClassId> of_class,
                                                    const proto::Paged& request) {
    const Result<Page> page = page_of(request);
    if (!page) {
        co_return page.error();
    }
    auto found = co_await context_.storage.report(
        [&](Tables& tables) { return tables.lessons.list(teacher, of_class, std::nullopt, *page); });
    co_return proto::LessonRows{std::move(found.rows), found.next};
}

Handled<proto::LessonReport> LessonReports::handle(Caller caller, proto::LessonReport request) {
    const std::string code = tidy_room_code(request.code);
    const Millis now = context_.calendar.now();
    co_return co_await context_.storage.report([&](Tables& tables) -> Result<proto::Report> {
        const auto own = tables.lessons.list(caller.user.id, std::nullopt, code, {.limit = 1});
        if (own.rows.empty()) {
            return Error(ErrorCode::forbidden, msg::no_such_past_lesson, "code");
        }
        proto::Report report = ReportMaker(tables, code).report(own.rows.front());
        for (const ExerciseRecord& check : tables.exercises.checks_of(code)) {
            if (proto::MarkSheet sheet = mark_sheet_of(tables, check, now); !sheet.words.empty()) {
                report.checks.push_back(std::move(sheet));
            }
        }
        return report;
    });
}

Handled<proto::LessonExport> LessonReports::handle(Caller caller, proto::LessonExport request) {
    const Result<std::vector<std::string>> labels = report_labels(request);
    if (!labels) {
        co_return labels.error();
    }
    auto reporting = handle(caller, proto::LessonReport{request.code});
    const Result<proto::Report> report = co_await reporting;
    if (!report) {
        co_return report.error();
    }
    co_return co_await context_.workers.run([&] {
        return proto::FileText{
            report_to_csv(*report, *labels, wordlist::csv_separator(request.locale.value_or("en").c_str()))};
    });
}

} // namespace pairlez::app
