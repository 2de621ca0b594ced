#include "client/qt/media/preparing.hpp"
#include "common/media/media_file.hpp"
#include "tests/client/qt/typist.hpp"
#include "tests/support/media_files.hpp"
#include "tests/support/temp_folder.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QImageWriter>
#include <QMimeData>

#include <fstream>

namespace pairlez::test {
namespace {

QImage plain_picture(Qt::GlobalColor colour, QSize size = {300, 200}) {
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(colour);
    return picture;
}

struct MediaInTheWindow : testing::Test {
    QString path_of(const char* name) const { return QString::fromStdString((folder / name).string()); }

    /// Of the user's own set, as the server at home has it.
    static std::vector<WordPair> stored_pairs(Player& player) {
        const std::vector<SetSummary> sets = player.call(proto::SetsList{}).sets;
        const auto own = std::ranges::find(sets, "Colours", &SetSummary::name);
        return own == sets.end() ? std::vector<WordPair>() : player.call(proto::SetsGet{own->id}).set.pairs;
    }

    /// Three words, with a folder of pictures and a recording pasted on to them.
    void make_colours(Typist& ada) const {
        ada.play_as_guest("Ada").click("tab_sets");
        ada.start_set("Colours");
        ada.keys("red\trouge\ngreen\tvert\nblue\tbleu\n");
        std::filesystem::create_directory(folder / "files");
        plain_picture(Qt::red).save(path_of("files/Rouge.JPG"));
        plain_picture(Qt::green).save(path_of("files/green.png"));
        plain_picture(Qt::blue).save(path_of("files/bleu.png"));
        std::ofstream(folder / "files/vert.wav", std::ios::binary) << media::as_wav(tone(440));
        auto* copied = new QMimeData;
        copied->setUrls({QUrl::fromLocalFile(path_of("files"))});
        QGuiApplication::clipboard()->setMimeData(copied);
        ada.press(Qt::Key_V, Qt::ControlModifier);
        wait_until([&] { return uploaded_media(stored_pairs(ada)).size() == 4; }, "the files to be saved");
    }

    TempFolder folder;
};

TEST_F(MediaInTheWindow, APhotographIsScaledTurnedUprightAndLosesItsNotes) {
    {
        QImageWriter writer(path_of("photo.jpg"));
        writer.setText("Description", "Taken at home");
        writer.setTransformation(QImageIOHandler::TransformationRotate90);
        ASSERT_TRUE(writer.write(plain_picture(Qt::red, {4000, 3000})));
    }
    const std::string bytes = *qt::prepared_file(path_of("photo.jpg"));
    const QImage picture = QImage::fromData(QByteArray::fromStdString(bytes));
    EXPECT_LT(picture.width(), picture.height());
    EXPECT_LE(picture.height(), 1024);
    EXPECT_EQ(bytes.find("Taken at home"), std::string::npos);
    std::ofstream(folder / "broken.png", std::ios::binary) << png_header(8);
    EXPECT_FALSE(qt::prepared_file(path_of("broken.png")));
}

TEST_F(MediaInTheWindow, AFolderFindsItsWordsAndFollowsTheSetToAHost) {
    Typist ada(folder / "ada");
    make_colours(ada);
    const std::vector<WordPair> pairs = stored_pairs(ada);
    EXPECT_TRUE(pairs[0].translation_image && pairs[1].term_image && pairs[1].translation_audio);
    ada.screenshot("media-editor");

    Player bob(folder / "bob");
    bob.play_as_guest("Bob");
    const QString address = bob.host();
    ada.click("tab_play");
    ada.join(address);
    ada.room_code();
    ada.choose("set", "Colours");
    bob.wait_for_text("set", "Colours");
    bob.choose("showing", "Picture and word");
    bob.choose("pause", "0.5 seconds");
    ada.wait_for_text("pause", "0.5 seconds");
    bob.screenshot("media-room");
    const auto words = bob.rows_of("words");
    start_game(bob, ada);
    EXPECT_TRUE(bob.call(proto::MediaMissing{{uploaded_media(pairs)}}).media.empty());
    EXPECT_EQ(bob.window().session().active()->state().game().value().view.media.value().size(), 4);
    play_to_the_end({&bob, &ada}, words);
    bob.screenshot("media-results");
}

TEST_F(MediaInTheWindow, ARowThatIsCutAndPastedKeepsItsFiles) {
    Typist ada(folder / "ada");
    make_colours(ada);
    std::vector<WordPair> expected = stored_pairs(ada);
    std::swap(expected[0], expected[1]);
    ada.click_cell(1, 0);
    ada.click_cell(1, 1, Qt::ShiftModifier);
    ada.press(Qt::Key_X, Qt::ControlModifier);
    ada.click_cell(0, 0);
    ada.press(Qt::Key_V, Qt::ControlModifier);
    wait_until([&] { return stored_pairs(ada) == expected; }, "the row to be saved in its new place");
}

TEST_F(MediaInTheWindow, OnePressStartsFirstWordsAndEachCardIsSaid) {
    Player child(folder / "child");
    child.play_as_guest("Léa");
    child.window().resize(child.window().minimumSize());
    child.screenshot("first-words-home");
    child.click("first_words/mouse");
    child.find("board");
    ASSERT_EQ(child.cards().size(), 6);
    QList<QStringList> words;
    for (const WordPair& pair : child.call(proto::SetsGet{SetId("builtin-fr-pictures")}).set.pairs) {
        words.append({QString::fromStdString(pair.term), QString::fromStdString(pair.translation)});
    }
    play_to_the_end({&child}, words);
    child.screenshot("first-words-results");
    EXPECT_GE(child.heard().filter("fr_FR").size(), 3);
    EXPECT_GE(child.heard().filter("en_US").size(), 3);
    child.click("again");
    child.click("card_0");
    wait_until([&] { return child.cards()[0]->visible_face().has_value(); }, "the card to turn");
    child.screenshot("first-words-board");
}

} // namespace
} // namespace pairlez::test
