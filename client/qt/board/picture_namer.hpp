#pragma once

#include "client/qt/base/profile.hpp"
#include "client/qt/connection/server_connection.hpp"
#include "client/qt/sound/speech.hpp"
#include "client/qt/widgets/combo_box.hpp"

namespace pairlez::qt {

/// Chooses the language in which the picture game names each match, and names it. The words are the built-in sets'.
class PictureNamer : public ComboBox {
    Q_DECLARE_TR_FUNCTIONS(PictureNamer)

public:
    PictureNamer(ServerConnection& connection, Profile& profile, Speech& speech);

    void say(const PictureFace& face);

private:
    void load();

    ServerConnection& connection_;
    Speech& speech_;
    std::map<std::string, WordFace> names_; ///< By media id.
};

/// The built-in set that teaches the pictures' names in French, Italian or English.
SetId picture_set_for(const std::string& language);

} // namespace pairlez::qt
