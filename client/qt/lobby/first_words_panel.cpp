#include "client/qt/lobby/first_words_panel.hpp"

#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/board/picture_namer.hpp"
#include "client/qt/media/picture_view.hpp"
#include "client/qt/widgets/ui.hpp"

namespace pairlez::qt {

FirstWordsPanel::FirstWordsPanel(WindowSession& session) {
    setObjectName("first_words");
    setProperty("role", "green");
    for (const char* tag : {"fr", "it", "en"}) {
        if (tag != interface_language()) {
            language_->addItem(Wording::language(tag), tag);
        }
    }
    language_->setAccessibleName(tr("Language"));
    language_->setCurrentIndex(
        std::max(0, language_->findData(session.profile().recent(Profile::Recent::first_words))));
    connect(language_, &QComboBox::activated, this, [this, &session] {
        session.profile().set_recent(Profile::Recent::first_words, language_->currentData().toString());
    });

    QBoxLayout* pictures = ui::row({}, 6);
    for (const auto& [pairs, picture] : {std::pair{3, "mouse"}, {6, "cat"}, {10, "elephant"}}) {
        auto* button = new PictureButton(session.media(), std::string("builtin-") + picture,
                                         Wording::facts({tr("First words"), Wording::board_size(pairs)}), 72);
        button->setObjectName(picture);
        button->let_grow();
        button->set_caption(tr("%1 cards").arg(2 * pairs));
        connect(button, &QPushButton::clicked, this, [this, &session, pairs] {
            session.start({.set = picture_set_for(language_->currentData().toString().toStdString()),
                           .pairs = pairs,
                           .looks_first = false,
                           .showing = Showing::two_pictures});
        });
        pictures->addWidget(button);
    }
    QBoxLayout* heading =
        ui::column({ui::label(tr("First words"), "heading"), ui::one_line(tr("No reading needed"), "caption")}, 0);
    setLayout(ui::column({ui::row({{heading, 1}, language_}, 6), {pictures, 1}}, 6));
    layout()->setContentsMargins(18, 10, 18, 14);
}

} // namespace pairlez::qt
