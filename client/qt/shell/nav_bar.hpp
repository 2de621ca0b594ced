#pragma once

#include "client/qt/media/avatar_button.hpp"
#include "common/users/user.hpp"

#include <QButtonGroup>
#include <QFrame>
#include <QPushButton>

namespace pairlez::qt {

enum class Tab : std::uint8_t { play, study, sets, progress, scores, lesson };

/// What the bar offers beside its tabs, mostly in the menu under the player's name.
BOOST_DEFINE_ENUM_CLASS(AccountAction, look, help, settings, log_in, sign_up, change_password, export_data,
                        delete_account, sign_out, go_home)

/// The bar at the top: the tabs, and who is signed in where.
class NavBar : public QFrame {
    Q_OBJECT

public:
    /// `tool` stands beside the player's name.
    explicit NavBar(QWidget* tool);

    Tab tab() const { return static_cast<Tab>(tabs_.checkedId()); }
    void set_tab(Tab tab);

    struct Standing {
        User user;
        QString place;
        bool is_visiting = false;
        bool is_in_lesson = false;
    };
    void show_standing(const Standing& standing);

Q_SIGNALS:
    void tab_chosen();
    void action_chosen(pairlez::qt::AccountAction action);

private:
    QButtonGroup tabs_;
    QPushButton* account_ = nullptr;
    AvatarButton* avatar_ = new AvatarButton(44);
    std::map<AccountAction, QAction*> actions_;
};

} // namespace pairlez::qt
