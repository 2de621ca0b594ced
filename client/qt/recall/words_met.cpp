#include "client/qt/recall/words_met.hpp"

#include "client/qt/recall/word_tile.hpp"
#include "common/base/languages.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace pairlez::qt {
namespace {

bool is_too_wide_for_a_column(const proto::GameWord& word) {
    static const QRegularExpression long_word(R"(\S{22})");
    return qs(word.term.text).contains(long_word) || qs(word.translation.text).contains(long_word);
}

} // namespace

WordsMet::WordsMet(Speech& speech, const std::string& language, int columns, const std::function<void()>& practise)
    : speech_(speech), language_(primary_subtag(language)), columns_(columns),
      verdict_(ui::paragraph("", "heading", "words_verdict")), practise_(ui::button("", "practise", practise)) {
    setLayout(
        ui::column({ui::row({{verdict_, 1}, practise_}), missed_.whole, found_.whole, others_.whole, ui::stretch}, 10));
    practise_->hide();
}

WordsMet::Group WordsMet::make_group(const char* name) const {
    Group group{.heading = ui::label("", "word"), .tiles = new QGridLayout};
    group.tiles->setSpacing(6);
    for (int column = 0; column < columns_; ++column) {
        group.tiles->setColumnStretch(column, 1);
    }
    group.whole = ui::box(ui::column({group.heading, group.tiles}, 6));
    group.whole->setObjectName(name);
    group.whole->hide();
    return group;
}

void WordsMet::show_words(const std::vector<proto::GameWord>& words) {
    for (const Group& group : {missed_, found_, others_}) {
        ui::clear(group.tiles);
    }
    const int span = std::ranges::any_of(words, is_too_wide_for_a_column) ? columns_ : 1;
    for (const proto::GameWord& word : words) {
        if (word.chances > word.recalls) {
            add_tile(missed_, word, "missed", span);
        } else {
            word.matches > 0 ? add_tile(found_, word, "found", span) : add_tile(others_, word, "inset", span);
        }
    }
    missed_.heading->setText(tr("These got away"));
    found_.heading->setText(tr("✓ You found these"));
    others_.heading->setText(tr("These were turned over"));
    for (const Group& group : {missed_, found_, others_}) {
        group.whole->setHidden(group.tiles->count() == 0);
    }
    verdict_->setText(words.empty() ? tr("No card was turned over.")
                                    : tr("You met %Ln words", nullptr, static_cast<int>(words.size())));
    practise_->setText(missed_.tiles->count() == 0 ? tr("Check your recall") : tr("Practise missed words"));
    practise_->setHidden(words.empty());
}

void WordsMet::add_tile(const Group& group, const proto::GameWord& word, const char* role, int span) {
    const bool learns_term =
        primary_subtag(word.term.lang) == language_ && primary_subtag(word.translation.lang) != language_;
    QWidget* tile = word_tile(Wording::pair(word.term.text, word.translation.text), note(word), speech_,
                              learns_term ? word.term : word.translation);
    tile->setProperty("role", role);
    tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    tile->layout()->setContentsMargins(12, 3, 2, 3);
    const int place = group.tiles->count() * span;
    group.tiles->addWidget(tile, place / columns_, place % columns_, 1, span);
}

QString WordsMet::note(const proto::GameWord& word) {
    const int misses = word.chances - word.recalls;
    if (misses == 0) {
        return {};
    }
    const QString few = misses == 1 ? tr("missed once") : tr("missed twice");
    QStringList others;
    for (const std::string& other : word.taken_for) {
        others << tr("“%1”").arg(Wording::isolated(qs(other)));
    }
    others.removeDuplicates();
    return Wording::facts({misses > 2 ? tr("missed %L1 times").arg(misses) : few,
                           others.isEmpty() ? "" : tr("taken for %1").arg(others.join(", "))});
}

} // namespace pairlez::qt
