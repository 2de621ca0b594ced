#include "server/runtime/maintenance.hpp"

#include "server/runtime/data_folder.hpp"
#include "server/store/database_file.hpp"
#include "server/store/folder_lock.hpp"

namespace pairlez::runtime {

bool is_in_use(const std::filesystem::path& folder) {
    return std::filesystem::exists(folder / "server.lock") && !store::try_lock(folder);
}

std::vector<std::string> database_problems(const std::filesystem::path& folder) {
    if (!std::filesystem::exists(folder / "pairlez.db")) {
        throw std::runtime_error("There is no database in " + folder.string() + ".");
    }
    return store::problems_in(folder / "pairlez.db");
}

std::filesystem::path restore_backup(const std::filesystem::path& backup, const std::filesystem::path& folder) {
    create_data_folder(folder);
    return store::restore_database(backup, folder);
}

} // namespace pairlez::runtime
