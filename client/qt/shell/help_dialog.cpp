#include "client/qt/shell/help_dialog.hpp"

#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/board/sample_cards.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/manual/manual.hpp"
#include <QTextBrowser>

namespace pairlez::qt {
namespace {

class ManualView final : public QTextBrowser {
public:
    ManualView() {
        setObjectName("manual");
        setOpenLinks(false);
        document()->setDefaultStyleSheet(
            "td, th { padding: 4px 10px 4px 0; } th { text-align: left; } pre { white-space: pre-wrap; }");
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            if (link.isRelative()) {
                setSource(link, QTextDocument::HtmlResource);
            }
        });
        show_contents();
    }

    void show_contents() { setSource(QUrl("README.md"), QTextDocument::HtmlResource); }

private:
    QVariant loadResource(int type, const QUrl& name) override {
        const auto found = manual_files().find(name.fileName().toStdString());
        if (found == manual_files().end()) {
            return {};
        }
        return type == QTextDocument::ImageResource
                   ? QVariant(QImage::fromData(QByteArray::fromStdString(found->second))
                                  .scaledToWidth(viewport()->width() - 24, Qt::SmoothTransformation))
                   : qs(found->second);
    }
};

} // namespace

HelpDialog::HelpDialog(QWidget* window) : QDialog(window) {
    auto* manual = new ManualView;
    manual->setAccessibleName(tr("The manual"));
    QPushButton* back = ui::button(tr("Back"), "manual_back", [manual] { manual->backward(); });
    back->setEnabled(false);
    connect(manual, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QPushButton* close = ui::button(tr("Close"), "close", [this] { accept(); }, "primary");
    QWidget* rules = ui::scroller(make_rules());
    rules->setFixedWidth(320);
    const QString note = interface_language() == "en" ? "" : tr("The manual is in English.");
    ui::fill_dialog(
        this, title(),
        ui::row(
            {rules,
             {ui::column({{manual, 1},
                          ui::row({back,
                                   ui::button(tr("All chapters"), "chapters", [manual] { manual->show_contents(); }),
                                   {ui::one_line(note, "caption"), 1},
                                   close},
                                  8)}),
              1}},
            20));
    resize(QSize(1100, 720).boundedTo(window->size() - QSize(40, 40)));
    open();
    close->setFocus();
}

QLayout* HelpDialog::make_rules() {
    QBoxLayout* rules = ui::column({ui::label(tr("How to play"), "title"), new SampleCards(Mode::words, {92, 66})}, 10);
    for (int number = 1;
         const QString& rule :
         {tr("On your turn, turn over two cards."), tr("If they go together, you keep the pair and go again."),
          tr("If not, they turn back and the turn passes. Remember where they are!"),
          tr("Whoever finds the most pairs wins. Alone, try for the fewest clicks.")}) {
        QLabel* mark = ui::label(QString::number(number++), "figure");
        mark->setFixedWidth(22);
        rules->addLayout(ui::row({mark, {ui::paragraph(rule), 1}}));
    }
    rules->addWidget(
        ui::paragraph(tr("On a kinder board each language has its own back, and you turn one card of each."), "muted"));
    rules->addWidget(ui::paragraph(tr("With the keyboard, the arrows move and Space turns a card."), "muted"));
    rules->addStretch(1);
    return rules;
}

} // namespace pairlez::qt
