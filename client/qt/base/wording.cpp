#include "client/qt/base/wording.hpp"

#include "client/core/duration.hpp"
#include "client/qt/base/language.hpp"
#include "common/base/languages.hpp"
#include "common/base/overloaded.hpp"
#include "common/words/word_set.hpp"

#include <QDateTime>
#include <QLocale>

namespace pairlez::qt {

QString Wording::language(const std::string& tag) {
    //: The tag of this translation's language, in which other languages are then named.
    const std::string spoken = QCoreApplication::translate("Languages", "en").toStdString();
    const QString name = qs(language_name(primary_subtag(tag), spoken));
    const QString variant = qs(tag).section('-', 1);
    return variant.isEmpty() ? name : QString("%1 (%2)").arg(name, variant);
}

QString Wording::languages(const std::string& from, const std::string& to) {
    return language(from) + " – " + language(to);
}

QString Wording::duration(Millis time) {
    return QString::fromStdString(client::duration_text(time));
}

QString Wording::moment(Millis time) {
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(time.count()), tr("d MMM yyyy, HH:mm"));
}

QString Wording::board_size(int pairs) {
    return tr("%1 cards · %2 pairs").arg(2 * pairs).arg(pairs);
}

QString Wording::board_of(Mode mode, int pairs) {
    return mode == Mode::numbers ? QString("%1 × %1").arg(qRound(std::sqrt(2 * pairs))) : board_size(pairs);
}

QString Wording::opponent(const proto::ScoresTop& table) {
    if (table.level) {
        return tr("Computer: %1").arg(level(*table.level));
    }
    return table.kind == proto::GameKind::solo ? tr("Solo") : tr("Two players");
}

QString Wording::fingerprint(const std::string& digits) {
    return qs(digits).section(':', 0, 15) + '\n' + qs(digits).section(':', 16);
}

QString Wording::two_backs() {
    return tr("Kinder board: a back for each language");
}

QString Wording::focus() {
    return tr("Deal missed and due words first");
}

QString Wording::lesson(const proto::LessonView& lesson) {
    return facts({qs(lesson.class_name.value_or("")), lesson.set_summary ? set_name(*lesson.set_summary) : ""});
}

QString Wording::set_name(const SetSummary& set) {
    return set.builtin ? translated({set.name, "set." + set.name, {}}) : qs(set.name);
}

QString Wording::set_name(const proto::Exercise& exercise) {
    return set_name(SetSummary{.name = exercise.set_name, .builtin = exercise.set.text().starts_with("builtin-")});
}

QString Wording::showing(Showing showing) {
    const QStringList names{tr("Word and translation"), tr("Picture and word"), tr("Sound and word"),
                            tr("Picture and sound"), tr("Two pictures, spoken")};
    return names.value(static_cast<int>(showing));
}

QString Wording::team(int team) {
    const QStringList names{tr("Red team"),    tr("Blue team"),   tr("Green team"),
                            tr("Yellow team"), tr("Purple team"), tr("Orange team")};
    return names.value(team, QString::number(team + 1));
}

QString Wording::goal(const proto::Exercise& exercise) {
    switch (exercise.goal) {
    case proto::Goal::learn:
        return tr("Learn %Ln words", nullptr, exercise.target);
    case proto::Goal::games:
        return tr("Play %Ln games", nullptr, exercise.target);
    case proto::Goal::test:
        return tr("A test of %Ln words", nullptr, exercise.target);
    case proto::Goal::check:
        break;
    }
    return tr("A check of %Ln words", nullptr, exercise.target);
}

QString Wording::marks(const proto::Exercise& exercise, const proto::Work& work) {
    return facts({tr("%L1 of %L2 right").arg(work.right).arg(exercise.target),
                  work.nearly > 0 ? tr("%L1 nearly").arg(work.nearly) : ""});
}

QString Wording::player_name(const proto::Player& player) {
    return player.level ? tr("Computer") : qs(player.name);
}

QString Wording::mode(Mode mode) {
    return std::array{tr("Words"), tr("Pictures"), tr("Numbers")}.at(static_cast<std::size_t>(mode));
}

QString Wording::level(Level level) {
    return std::array{tr("easy"), tr("medium"), tr("hard"), tr("perfect")}.at(static_cast<std::size_t>(level));
}

QString Wording::pairs(int count) {
    return tr("%Ln pairs", nullptr, count);
}

QString Wording::words(int count) {
    return tr("%Ln words", nullptr, count);
}

QString Wording::learnt_of(int learnt, int size) {
    return tr("%Ln of %L1 learnt", nullptr, learnt).arg(size);
}

QString Wording::turns(int count) {
    return tr("%Ln turns", nullptr, count);
}

QString Wording::face(const Face& face) {
    return std::visit(
        Overloaded{
            [](const WordFace& word) { return qs(word.text); },
            [](const PictureFace& picture) { return QCoreApplication::translate("Pictures", picture.picture.c_str()); },
            [](const NumberFace& number) { return QString::number(number.number); },
        },
        face);
}

QString Wording::pair(const std::string& one, const std::string& other) {
    return isolated(qs(one)) + " = " + isolated(qs(other));
}

QString Wording::isolated(const QString& text) {
    constexpr QChar first_strong_isolate(0x2068);
    constexpr QChar pop_isolate(0x2069);
    return text.isRightToLeft() ? first_strong_isolate + text + pop_isolate : text;
}

QString Wording::facts(const QStringList& parts) {
    QStringList kept;
    for (const QString& part : parts) {
        if (!part.isEmpty()) {
            kept << isolated(part);
        }
    }
    return kept.join(" · ");
}

} // namespace pairlez::qt
