#pragma once

#include "common/game/face.hpp"
#include "proto/lessons.hpp"
#include "proto/scores.hpp"

#include <QCoreApplication>
#include <QString>

namespace pairlez::qt {

inline QString qs(const std::string& text) {
    return QString::fromStdString(text);
}

/// Phrases that several pages share.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// "French" for "fr"; the tag itself if it is not known.
    static QString language(const std::string& tag);

    /// "English – French"
    static QString languages(const std::string& from, const std::string& to);

    /// "3:07", or "1:03:07"
    static QString duration(Millis time);

    /// "3 May 2027, 14:05", for milliseconds since 1970.
    static QString moment(Millis time);

    /// "52 cards · 26 pairs"
    static QString board_size(int pairs);

    /// The same, but "4 × 4" for numbers.
    static QString board_of(Mode mode, int pairs);

    /// "Solo", or "Computer: easy"
    static QString opponent(const proto::ScoresTop& table);

    /// Formats the digits on two lines, for reading aloud.
    static QString fingerprint(const std::string& digits);

    /// The room's `focus` setting.
    static QString focus();

    /// The room's `two_backs` setting.
    static QString two_backs();

    /// The server names the built-in sets and the computer in English.
    static QString set_name(const SetSummary& set);
    static QString set_name(const proto::Exercise& exercise);

    /// "7B · Food"
    static QString lesson(const proto::LessonView& lesson);
    static QString team(int team);

    /// "Learn 12 words"
    static QString goal(const proto::Exercise& exercise);

    /// "7 of 10 right · 1 nearly"
    static QString marks(const proto::Exercise& exercise, const proto::Work& work);
    static QString player_name(const proto::Player& player);

    static QString mode(Mode mode);
    static QString level(Level level);
    static QString showing(Showing showing);
    static QString pairs(int count);
    static QString words(int count);
    static QString learnt_of(int learnt, int size); ///< "23 of 60 learnt"
    static QString turns(int count);
    static QString face(const Face& face);

    /// "hot = chaud"
    static QString pair(const std::string& one, const std::string& other);

    /// Keeps right-to-left text from reordering the sentence around it.
    static QString isolated(const QString& text);

    /// Joins short facts with middle dots, leaving out the empty ones.
    static QString facts(const QStringList& parts);
};

} // namespace pairlez::qt
