#include "common/platform/folders.hpp"

#include <windows.h>

#include <sddl.h>
#include <shlobj.h>

#include <array>
#include <memory>

namespace pairlez::platform {
namespace {

namespace fs = std::filesystem;

std::wstring own_sid() {
    alignas(TOKEN_USER) std::array<std::byte, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
    HANDLE token = nullptr;
    DWORD size = 0;
    wchar_t* text = nullptr;
    const bool is_known = OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) &&
                          GetTokenInformation(token, TokenUser, user.data(), user.size(), &size) &&
                          ConvertSidToStringSidW(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &text);
    CloseHandle(token);
    const std::unique_ptr<wchar_t, decltype(&LocalFree)> owner(text, &LocalFree);
    return is_known ? text : L"OW"; // Whoever owns the file.
}

/// Lets in only the user and the system, whatever the folder above allows.
SECURITY_ATTRIBUTES* only_for_the_user() {
    static SECURITY_ATTRIBUTES attributes = [] {
        SECURITY_ATTRIBUTES made{sizeof(SECURITY_ATTRIBUTES)};
        const std::wstring rights = L"D:P(A;OICI;FA;;;" + own_sid() + L")(A;OICI;FA;;;SY)";
        ConvertStringSecurityDescriptorToSecurityDescriptorW(rights.c_str(), SDDL_REVISION_1,
                                                             &made.lpSecurityDescriptor, nullptr);
        return made;
    }();
    return &attributes;
}

} // namespace

/// Not the roaming folder, which a school may keep on a network drive, where SQLite's log is not safe.
fs::path default_data_folder() {
    wchar_t* found = nullptr;
    const bool is_found = SUCCEEDED(SHGetKnownFolderPath(FOLDERID_LocalAppData, KF_FLAG_CREATE, nullptr, &found));
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(found, &CoTaskMemFree);
    return fs::path(is_found ? found : L"") / "Pairlez";
}

std::error_code create_private_folder(const fs::path& folder) {
    std::error_code failure;
    if (fs::is_directory(folder, failure)) {
        return {};
    }
    const fs::path whole = fs::absolute(folder / "", failure).parent_path();
    if (!failure && !fs::is_directory(whole.parent_path(), failure)) {
        fs::create_directories(whole.parent_path(), failure);
    }
    if (!failure && !CreateDirectoryW(whole.c_str(), only_for_the_user())) {
        const std::error_code cause(static_cast<int>(GetLastError()), std::system_category());
        return fs::is_directory(whole, failure) ? std::error_code() : cause; // Another program may have been first.
    }
    return failure;
}

bool append_to_private_file(const fs::path& file, std::string_view content) {
    HANDLE handle = CreateFileW(file.c_str(), FILE_APPEND_DATA, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                only_for_the_user(), OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return false;
    }
    DWORD count = 0;
    const bool written = WriteFile(handle, content.data(), static_cast<DWORD>(content.size()), &count, nullptr);
    return CloseHandle(handle) && written && count == content.size();
}

} // namespace pairlez::platform
