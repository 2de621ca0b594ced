#include "client/qt/shell/nav_bar.hpp"

#include "client/qt/shell/help_dialog.hpp"

#include "client/qt/media/illustration.hpp"

#include "client/qt/account/look_dialog.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/widgets/theme.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/enum_names.hpp"

#include <QMouseEvent>

namespace pairlez::qt {

NavBar::NavBar(QWidget* tool) {
    QBoxLayout* tabs = ui::row({}, 0);
    const auto add_tab = [&](Tab tab, const QString& caption, const char* name) {
        QPushButton* button = ui::button(caption, name, [this] { Q_EMIT tab_chosen(); }, "tab");
        button->setCheckable(true);
        tabs_.addButton(button, static_cast<int>(tab));
        tabs->addWidget(button);
    };
    add_tab(Tab::play, tr("Play"), "tab_play");
    add_tab(Tab::study, tr("Study"), "tab_study");
    add_tab(Tab::sets, tr("Word sets"), "tab_sets");
    add_tab(Tab::progress, tr("Progress"), "tab_progress");
    add_tab(Tab::scores, tr("High scores"), "tab_scores");
    add_tab(Tab::lesson, tr("Lesson"), "tab_lesson");
    set_tab(Tab::play);

    auto* menu = new QMenu(this);
    using enum AccountAction;
    for (const auto& [action, caption] : {std::pair{look, LookDialog::title() + "…"},
                                          {settings, tr("Settings…")},
                                          {log_in, tr("Log in on this server…")},
                                          {sign_up, tr("Create an account…")},
                                          {change_password, tr("Change my password…")},
                                          {export_data, tr("Export my data…")},
                                          {delete_account, tr("Delete my data…")},
                                          {sign_out, tr("Sign out")},
                                          {go_home, tr("Leave this server")}}) {
        actions_[action] =
            ui::add_entry(menu, caption, name_of(action), [this, action] { Q_EMIT action_chosen(action); });
    }
    account_ = ui::menu_button("", "account", menu, "quiet");

    setProperty("role", "bar");
    setFixedHeight(56);
    avatar_->set_purpose(LookDialog::title());
    connect(avatar_, &QPushButton::clicked, this, [this] { Q_EMIT action_chosen(look); });
    QPushButton* help_button = ui::button(HelpDialog::title(), "help", [this] { Q_EMIT action_chosen(help); }, "quiet");
    setLayout(ui::row({ui::row({new Illustration("icon", {32, 32}), ui::label("Pairlez", "brand")}, 6), tabs,
                       ui::stretch, ui::row({help_button, tool, account_, avatar_}, 0)},
                      12));
    layout()->setContentsMargins(18, 0, 18, 0);
}

void NavBar::set_tab(Tab tab) {
    tabs_.button(static_cast<int>(tab))->setChecked(true);
}

void NavBar::show_standing(const Standing& standing) {
    const auto shortened = [this](const QString& text) { return fontMetrics().elidedText(text, Qt::ElideRight, 110); };
    const QString name = qs(standing.user.name);
    account_->setText(ui::without_shortcut(Wording::facts({shortened(name), shortened(standing.place)}) + "  ▾"));
    avatar_->show_user(name, standing.user.avatar, theme::colours().accent);
    for (const Tab tab : {Tab::study, Tab::sets, Tab::lesson}) {
        tabs_.button(static_cast<int>(tab))->setVisible(!standing.is_in_lesson);
        if (standing.is_in_lesson && this->tab() == tab) {
            set_tab(Tab::play);
        }
    }
    const bool is_guest = standing.user.role == Role::guest;
    const bool may_switch = is_guest && !standing.is_in_lesson;
    actions_[AccountAction::log_in]->setVisible(may_switch);
    actions_[AccountAction::sign_up]->setVisible(may_switch);
    actions_[AccountAction::change_password]->setVisible(has_account(standing.user));
    actions_[AccountAction::delete_account]->setVisible(standing.user.role != Role::pupil);
    actions_[AccountAction::sign_out]->setVisible(has_account(standing.user) || !standing.is_visiting);
    actions_[AccountAction::go_home]->setVisible(standing.is_visiting);
}

} // namespace pairlez::qt
