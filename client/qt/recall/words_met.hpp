#pragma once

#include "client/qt/sound/speech.hpp"
#include "proto/history.hpp"
#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace pairlez::qt {

/// The words of one game as a player met them: those that got away, those that they found, and the rest. A button
/// starts their recall check.
class WordsMet : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(WordsMet)

public:
    /// Words are spoken in `language`, the one being learnt.
    WordsMet(Speech& speech, const std::string& language, int columns, const std::function<void()>& practise);

    void show_words(const std::vector<proto::GameWord>& words);

private:
    struct Group {
        QWidget* whole = nullptr;
        QLabel* heading = nullptr;
        QGridLayout* tiles = nullptr;
    };

    Group make_group(const char* name) const;
    void add_tile(const Group& group, const proto::GameWord& word, const char* role, int span);
    static QString note(const proto::GameWord& word);

    Speech& speech_;
    std::string language_;
    int columns_;
    Group missed_ = make_group("got_away");
    Group found_ = make_group("words_found");
    Group others_ = make_group("other_words");
    QLabel* verdict_;
    QPushButton* practise_;
};

} // namespace pairlez::qt
