#include "client/qt/pages/progress_page.hpp"

#include "client/qt/widgets/set_picker.hpp"
#include "client/qt/widgets/ui.hpp"
#include "client/qt/wording.hpp"

namespace pairlez::qt {

ProgressPage::ProgressPage(Session& session, Connection& connection) : connection_(connection) {
    const QString name = Wording::isolated(qs(connection.client().user().value().name));
    language_->setFixedWidth(220);
    fill_with(ui::column(
        {ui::row({{ui::column({ui::one_line(tr("%1’s progress").arg(name), "title", "progress_title"),
                               ui::one_line(tr("From the games played on %1.").arg(session.place()), "muted")},
                              0),
                   1},
                  ui::field(tr("Language"), language_)}),
         ui::panel(ui::column({figures_}), 20),
         {ui::panel(ui::column({words_}), 10), 1},
         ui::paragraph(WordRates::explanation(), "caption")},
        14));

    connect(language_, &QComboBox::activated, this, &ProgressPage::load);
    offer_languages(language_, connection, SetId(session.profile().recent(Profile::Recent::word_set).toStdString()),
                    [this] { load(); });
}

void ProgressPage::load() {
    const QString language = language_->currentData().toString();
    connection_.ask_all(proto::StatsGet{.language = language.toStdString()}, &proto::Statistics::words, this,
                        [this, language](const proto::Statistics& statistics) {
                            if (language != language_->currentData().toString()) {
                                return;
                            }
                            figures_->show_statistics(statistics);
                            words_->show_words(statistics.words);
                            words_->set_empty_text(
                                tr("Play a game in %1, and its words will appear here.").arg(language_->currentText()));
                        });
}

} // namespace pairlez::qt
