// A copy of the editor's unsaved work, which outlasts a crash. Each editor has a folder in `recovery/`, and holds its
// lock; so a folder that nobody holds was left behind.
#pragma once

#include "platform/file_lock.hpp"
#include "platform/files.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace waymark::ui {

struct UnsavedWork {
    std::string text;
    std::optional<std::string> path{};   ///< Of its file, if it has been given one.
    std::optional<std::string> onDisk{}; ///< What that held before the edits, if it existed.
    std::optional<std::string> pack{};   ///< The text of its `pack.json`, if that has edits.
    friend bool operator==(const UnsavedWork&, const UnsavedWork&) = default;
};

class SpareCopy {
public:
    /// Writes nothing yet.
    explicit SpareCopy(const std::string& userFolder);
    /// Takes over the copies that no running editor holds, newest first.
    static std::vector<SpareCopy> leftBehind(const std::string& userFolder);

    /// What was last kept, or found.
    const std::optional<UnsavedWork>& work() const { return work_; }
    [[nodiscard]] platform::Failure keep(UnsavedWork work);
    void discard();

private:
    SpareCopy() = default;

    std::string folder_;
    std::unique_ptr<platform::FileLock> lock_;
    std::optional<UnsavedWork> work_;
};

} // namespace waymark::ui
