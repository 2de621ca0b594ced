#include "client/qt/account/look_dialog.hpp"

#include "client/qt/account/preferences.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/board/card_painter.hpp"
#include "client/qt/media/avatar_button.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/enum_names.hpp"
#include <QButtonGroup>
#include <QGridLayout>

namespace pairlez::qt {

LookDialog::LookDialog(QWidget* parent, WindowSession& session, ServerConnection& player)
    : QDialog(parent), session_(session), player_(&player) {
    QPushButton* done = ui::button(tr("Done"), "done", [this] { accept(); }, "primary");
    ui::fill_dialog(this, title(),
                    ui::column({ui::label(tr("Pick your avatar"), "heading"), make_avatars(),
                                ui::label(tr("Pick the cards"), "heading"), make_backs(), ui::row({ui::stretch, done})},
                               14));
    open();
    done->setFocus();
}

QLayout* LookDialog::make_avatars() {
    using enum Avatar;
    const std::vector<std::pair<std::optional<Avatar>, QString>> choices{{std::nullopt, tr("My initial")},
                                                                         {cat, tr("Cat")},
                                                                         {dog, tr("Dog")},
                                                                         {rabbit, tr("Rabbit")},
                                                                         {bear, tr("Bear")},
                                                                         {lion, tr("Lion")},
                                                                         {frog, tr("Frog")},
                                                                         {mouse, tr("Mouse")},
                                                                         {elephant, tr("Elephant")},
                                                                         {duck, tr("Duck")},
                                                                         {whale, tr("Whale")},
                                                                         {butterfly, tr("Butterfly")},
                                                                         {rocket, tr("Rocket")}};
    constexpr int across = 7;
    const User user = player_->client().user().value_or(User());
    auto* grid = new QGridLayout;
    auto* group = new QButtonGroup(this);
    for (int place = 0; const auto& [avatar, caption] : choices) {
        auto* button = new AvatarButton(68);
        button->setObjectName(avatar ? name_of(*avatar) : "initial");
        button->show_user(qs(user.name), avatar, theme::colours().accent);
        button->set_purpose(caption);
        button->setCheckable(true);
        button->setChecked(avatar == user.avatar);
        group->addButton(button);
        connect(button, &QPushButton::clicked, this, [this, chosen = avatar] { choose(chosen); });
        grid->addWidget(button, place / across, place % across);
        ++place;
    }
    return grid;
}

QLayout* LookDialog::make_backs() {
    using enum theme::CardBack;
    constexpr QSize card(100, 74);
    QBoxLayout* row = ui::row({}, 6);
    auto* group = new QButtonGroup(this);
    for (const auto& [back, caption] :
         {std::pair{stars, tr("Night sky")}, {sea, tr("Sea")}, {garden, tr("Garden")}, {sweets, tr("Sweets")}}) {
        const auto choose_back = [folder = session_.options().data_dir, chosen = back] {
            Preferences preferences = Preferences::load(folder);
            preferences.card_back = chosen;
            preferences.save(folder);
            theme::set_card_back(chosen);
        };
        QPushButton* button = ui::button("", name_of(back), choose_back, "choice");
        button->setIcon(back_picture(card, devicePixelRatio(), {.design = back}));
        button->setIconSize(card);
        button->setAccessibleName(caption);
        button->setToolTip(caption);
        button->setCheckable(true);
        button->setChecked(back == theme::card_back());
        group->addButton(button);
        row->addWidget(button);
    }
    return row;
}

void LookDialog::choose(std::optional<Avatar> avatar) {
    if (player_ == nullptr) {
        return;
    }
    player_->tell(proto::AccountAvatar{avatar});
    ServerConnection* home = session_.home().signed_in_connection();
    if (home != nullptr && player_ == session_.active() && session_.is_visiting() && !session_.is_pupil()) {
        home->tell(proto::AccountAvatar{avatar});
    }
}

} // namespace pairlez::qt
