#include "client/qt/sound/voice.hpp"

#include <windows.h>

#include <sapi.h>
#include <wrl/client.h>

#include <array>
#include <map>

namespace pairlez::qt {
namespace {

using Microsoft::WRL::ComPtr;

/// The voices that come with a language in Settings are in the first place, and older ones in the second.
constexpr std::array voice_lists{LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices)",
                                 LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices)"};

template <class Interface>
ComPtr<Interface> create(const CLSID& kind) {
    ComPtr<Interface> made;
    CoCreateInstance(kind, nullptr, CLSCTX_ALL, IID_PPV_ARGS(made.GetAddressOf()));
    return made;
}

QString attribute_of(ISpObjectToken& voice, const wchar_t* name) {
    ComPtr<ISpDataKey> attributes;
    wchar_t* value = nullptr;
    if (FAILED(voice.OpenKey(L"Attributes", &attributes)) || FAILED(attributes->GetStringValue(name, &value))) {
        return {};
    }
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(value, &CoTaskMemFree);
    return QString::fromWCharArray(value);
}

/// A voice lists its languages as hexadecimal numbers, such as "40C;C".
QLocale locale_of(ISpObjectToken& voice) {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> tag{};
    const LCID number = attribute_of(voice, L"Language").section(';', 0, 0).toUInt(nullptr, 16);
    return number != 0 && LCIDToLocaleName(number, tag.data(), tag.size(), 0) > 0
               ? QLocale(QString::fromWCharArray(tag.data()))
               : QLocale::c();
}

class SapiVoice final : public Voice {
    QList<Speaker> start() override {
        CoInitializeEx(nullptr, COINIT_MULTITHREADED);
        engine_ = create<ISpVoice>(CLSID_SpVoice);
        QList<Speaker> speakers;
        for (const wchar_t* list : voice_lists) {
            const auto category = create<ISpObjectTokenCategory>(CLSID_SpObjectTokenCategory);
            ComPtr<IEnumSpObjectTokens> all;
            if (!engine_ || !category || FAILED(category->SetId(list, FALSE)) ||
                FAILED(category->EnumTokens(nullptr, nullptr, &all))) {
                continue;
            }
            for (ComPtr<ISpObjectToken> voice; all->Next(1, voice.ReleaseAndGetAddressOf(), nullptr) == S_OK;) {
                speakers.push_back({attribute_of(*voice.Get(), L"Name"), locale_of(*voice.Get())});
                voices_[speakers.back().name] = voice;
            }
        }
        return speakers;
    }

    void utter(const QString& text, const Speaker& speaker, double volume) override {
        engine_->SetVoice(voices_.at(speaker.name).Get());
        engine_->SetVolume(static_cast<USHORT>(100 * volume));
        engine_->Speak(text.toStdWString().c_str(), SPF_ASYNC | SPF_PURGEBEFORESPEAK | SPF_IS_NOT_XML, nullptr);
    }

    ComPtr<ISpVoice> engine_;
    std::map<QString, ComPtr<ISpObjectToken>> voices_;
};

} // namespace

std::unique_ptr<Voice> system_voice() {
    return std::make_unique<SapiVoice>();
}

} // namespace pairlez::qt
