#pragma once

#include "client/qt/session/window_session.hpp"
#include <QCoreApplication>
#include <QDialog>

namespace pairlez::qt {

/// Lets a player pick their avatar, and this computer's card backs. It opens itself, and each choice applies at once.
class LookDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(LookDialog)

public:
    LookDialog(QWidget* parent, WindowSession& session, ServerConnection& player);

    static QString title() { return tr("Avatar and cards"); }

private:
    QLayout* make_avatars();
    QLayout* make_backs();
    void choose(std::optional<Avatar> avatar);

    WindowSession& session_;
    QPointer<ServerConnection> player_;
};

} // namespace pairlez::qt
