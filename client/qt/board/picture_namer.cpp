#include "client/qt/board/picture_namer.hpp"

#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"

namespace pairlez::qt {

PictureNamer::PictureNamer(ServerConnection& connection, Profile& profile, Speech& speech)
    : ComboBox("picture_names"), connection_(connection), speech_(speech) {
    setAccessibleName(tr("Name the pictures"));
    setFixedWidth(230);
    addItem(tr("Don’t say the names"));
    for (const char* tag : {"fr", "it", "en"}) {
        addItem(tr("Say the names: %1").arg(Wording::language(tag)), tag);
    }
    setCurrentIndex(std::max(0, findData(profile.recent(Profile::Recent::picture_names))));
    connect(this, &QComboBox::activated, this, [this, &profile] {
        profile.set_recent(Profile::Recent::picture_names, currentData().toString());
        load();
    });
    load();
}

void PictureNamer::say(const PictureFace& face) {
    if (const auto name = names_.find("builtin-" + face.picture); name != names_.end()) {
        speech_.teach(name->second);
    }
}

void PictureNamer::load() {
    names_.clear();
    const std::string language = currentData().toString().toStdString();
    if (language.empty()) {
        return;
    }
    speech_.look_for(language);
    connection_.ask(proto::SetsGet{picture_set_for(language)}, this, [this, language](const proto::OneSet& reply) {
        for (const WordPair& pair : reply.set.pairs) {
            if (currentData().toString() == qs(language)) {
                names_[pair.term_image.value_or("")] = {pair.translation, language};
            }
        }
    });
}

SetId picture_set_for(const std::string& language) {
    if (language != "en") {
        return SetId("builtin-" + language + "-pictures");
    }
    return SetId(interface_language() == "it" ? "builtin-it-pictures-to-en" : "builtin-fr-pictures-to-en");
}

} // namespace pairlez::qt
