#pragma once

#include <QCoreApplication>
#include <QDialog>

namespace pairlez::qt {

/// The rules in the player's language, beside the manual. It opens itself.
class HelpDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(HelpDialog)

public:
    explicit HelpDialog(QWidget* window);

    static QString title() { return tr("Help"); }

private:
    static QLayout* make_rules();
};

} // namespace pairlez::qt
