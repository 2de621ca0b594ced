#include "client/qt/results/picture_results.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/media/picture_view.hpp"
#include "client/qt/widgets/ui.hpp"
#include <QGridLayout>

namespace pairlez::qt {

PictureResults::PictureResults(const GameView& view, Speech& speech) {
    setObjectName("picture_results");
    setProperty("role", "panel");
    std::vector<WordFace> found;
    for (const CardView& card : view.cards) {
        const auto* word = std::get_if<WordFace>(face_of(card));
        if (word != nullptr && word->image && !word->only && std::holds_alternative<Removed>(card.state)) {
            found.push_back(*word);
        }
    }
    struct Layout {
        int across;
        int side;
    };
    const Layout for_many = found.size() > 12 ? Layout{9, 80} : Layout{6, 112};
    const auto [across, side] = found.size() > 6 ? for_many : Layout{6, 136};
    auto* grid = new QGridLayout;
    for (int place = 0; const WordFace& word : found) {
        auto* button = new PictureButton(speech.media(), word.image.value_or(""), qs(word.text), side);
        button->setObjectName("found");
        button->set_caption(qs(word.text));
        connect(button, &QPushButton::clicked, &speech, [&speech, word] { speech.say(word); });
        grid->addWidget(button, place / across, place % across);
        ++place;
    }
    setLayout(ui::row({ui::stretch, grid, ui::stretch}));
    layout()->setContentsMargins(16, 20, 16, 20);
    if (found.empty()) {
        hide();
    }
}

} // namespace pairlez::qt
