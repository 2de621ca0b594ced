#include "client/qt/study/study_page.hpp"

#include "client/qt/media/illustration.hpp"

#include "client/qt/base/player_clock.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/files/save_file.hpp"
#include "client/qt/study/study_wording.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/limits.hpp"

namespace pairlez::qt {

StudyPage::StudyPage(WindowSession& session, ServerConnection& home, TodayBar* today, Speech& speech)
    : session_(session), home_(home), today_(today), speech_(speech), sets_(new PlayableSets(session, home, this)),
      picker_(new SetPicker(*sets_)) {
    QBoxLayout* choice = ui::row({{picker_, 1}, ui::column({ui::stretch, make_print_menu()}, 0)});
    QBoxLayout* ways =
        ui::row({{make_way(StudyMode::learn, tr("Meet new words, choose them, then type them.")), 1},
                 {make_way(StudyMode::cards, tr("Turn each card over, and say whether you knew it.")), 1},
                 {make_way(StudyMode::listen, tr("Hear a word, then choose it or type it.")), 1},
                 {make_way(StudyMode::test, tr("No help on the way, and a mark at the end.")), 1}},
                16);
    QBoxLayout* last_row = ui::row({ui::stretch});
    fill_with(ui::column({ui::row({ui::label(tr("What shall we learn?"), "title"), {today, 1}}),
                          {ways, 1},
                          last_row,
                          ui::panel(ui::column({choice, stages_, make_options()}, 12), 16)},
                         16));
    offer_to_carry_on(last_row);

    picker_->select(SetId(session.profile().recent(Profile::Recent::word_set).toStdString()));
    picker_->show_progress(home);
    connect(sets_, &PlayableSets::changed, this, &StudyPage::show_set);
    connect(picker_, &SetPicker::chosen, this, [this] {
        has_chosen_ = true;
        show_set();
    });
    connect(today, &TodayBar::loaded, this, &StudyPage::show_settings);
    connect(today, &TodayBar::set_wanted, this, [this] { start(StudyMode::learn); });
    connect(&speech, &Speech::language_found, this, [this](const QString& tag) {
        if (picker_->current() != nullptr && qs(picker_->current()->language) == tag) {
            ways_.at(StudyMode::listen)->setEnabled(true);
            ways_.at(StudyMode::listen)->setToolTip({});
        }
    });
    show_set();
}

QLayout* StudyPage::make_options() {
    constexpr int usual_length = 20;
    direction_->addItems({"", "", tr("Both ways")});
    style_->addItems({tr("Automatic"), tr("Choose"), tr("Type")});
    length_->offer({10, 50, limits::words_in_a_sitting}, usual_length, &Wording::words);
    connect(direction_, &QComboBox::activated, this,
            [this](int index) { configure({.direction = static_cast<StudyDirection>(index)}); });
    connect(new_per_day_, &QComboBox::activated, this, [this] { configure({.new_per_day = new_per_day_->number()}); });
    return ui::row({{ui::field(tr("Questions"), direction_), 1},
                    {ui::field(tr("Answers"), style_), 1},
                    {ui::field(tr("New words a day"), new_per_day_), 1},
                    {ui::field(tr("Cards, Listen and Test"), length_), 1}});
}

QWidget* StudyPage::make_way(StudyMode mode, const QString& about) {
    QPushButton* button = ui::button(
        StudyWording::mode(mode), name_of(mode), [this, mode] { start(mode); },
        mode == StudyMode::learn ? "primary" : "");
    const std::map<StudyMode, std::pair<const char*, const char*>> looks{
        {StudyMode::learn, {"pictures/rocket", "violet"}},
        {StudyMode::cards, {"icon", "green"}},
        {StudyMode::listen, {"pictures/drum", "pink"}},
        {StudyMode::test, {"trophy", "blue"}}};
    const auto [drawing, tint] = looks.at(mode);
    QLabel* caption = ui::paragraph(about, "muted");
    caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    caption->setMinimumHeight(3 * fontMetrics().height());
    return ways_[mode] =
               ui::panel(ui::column({{new Illustration(drawing, {2000, 220}), 1}, button, caption}, 10), 16, tint);
}

QWidget* StudyPage::make_print_menu() {
    auto* menu = new QMenu(this);
    for (const ExportFormat& format : export_formats()) {
        if (format.suffix == "pdf") {
            ui::add_entry(menu, format.title + "…", format.name, [this, format] {
                if (const SetSummary* set = picker_->current()) {
                    sets_->open(set->id, [this, format](const SharedDraft& draft) {
                        if (draft) {
                            ask_to_export(this, session_, *draft, format);
                        }
                    });
                }
            });
        }
    }
    return ui::menu_button(tr("Print"), "print", menu);
}

void StudyPage::offer_to_carry_on(QBoxLayout* row) {
    home_.call(proto::StudyGet{}, this, [this, row](const Result<proto::StudyTurn>& turn) {
        if (turn && turn->sitting.step && turn->sitting.mode != StudyMode::today) {
            const StudyMode mode = turn->sitting.mode;
            const QString caption = tr("Carry on where you stopped: %1").arg(StudyWording::mode(mode));
            row->insertWidget(0, ui::button(caption, "carry_on", [this, mode] { Q_EMIT resume_chosen(mode); }));
        }
    });
}

void StudyPage::show_settings(const proto::Today& today) {
    direction_->setCurrentIndex(static_cast<int>(today.direction));
    new_per_day_->offer({0, 5, 10, 15, 20, 30, limits::new_words_a_day}, today.new_per_day, &Wording::words);
    if (today.set && !std::exchange(has_chosen_, true)) {
        picker_->select(*today.set);
        show_set();
    }
}

void StudyPage::show_set() {
    const SetSummary* set = picker_->current();
    for (const auto& [mode, way] : ways_) {
        way->setEnabled(set != nullptr && (mode != StudyMode::listen || set->recordings));
    }
    if (set == nullptr) {
        return;
    }
    const QString learnt = Wording::language(set->language);
    const QString other =
        Wording::language(primary_subtag(set->to) == primary_subtag(set->language) ? set->from : set->to);
    direction_->setItemText(static_cast<int>(StudyDirection::to_learnt), other + " → " + learnt);
    direction_->setItemText(static_cast<int>(StudyDirection::from_learnt), learnt + " → " + other);
    ways_.at(StudyMode::listen)
        ->setToolTip(set->recordings ? "" : ui::tool_tip(tr("This needs a voice for %1.").arg(learnt)));
    speech_.look_for(set->language);
    home_.call(proto::StudyProgress{set->id}, this, [this](const Result<proto::Progress>& reply) {
        if (reply && picker_->current() != nullptr && picker_->current()->id == reply->sets.at(0).set.id) {
            stages_->show_progress(reply->sets.at(0));
        }
    });
}

void StudyPage::configure(const proto::StudyConfigure& change) {
    home_.ask(with_clock(change), today_, [this](const proto::Today&) { today_->load(); });
}

void StudyPage::start(StudyMode mode) {
    const SetSummary* set = picker_->current();
    if (set == nullptr) {
        return;
    }
    proto::StudyStart request{.mode = mode, .set = set->id};
    if (style_->currentIndex() > 0) {
        request.style = style_->currentIndex() == 1 ? proto::AnswerStyle::choice : proto::AnswerStyle::typing;
    }
    if (mode != StudyMode::learn) {
        request.size = length_->number();
    }
    Q_EMIT study_chosen(request);
}

} // namespace pairlez::qt
