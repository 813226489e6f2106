// What the game relies on of files, on every system.
#include "io/edit/level_folder.hpp"
#include "io/support.hpp"
#include "platform/archive.hpp"
#include "platform/disk.hpp"
#include "platform/file_lock.hpp"
#include "platform/folders.hpp"

#include <atomic>
#include <filesystem>
#include <fstream>
#include <future>
#include <thread>

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>
#endif

namespace waymark::io::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Files : public testing::Test {
protected:
    std::string put(const std::string& name, std::string_view content) const {
        EXPECT_FALSE(writeFile(root + "/" + name, content));
        return root + "/" + name;
    }
    /// Hidden ones too.
    std::ptrdiff_t entryCount() const {
        return std::distance(std::filesystem::directory_iterator(disk::pathOf(root)), {});
    }

    const ScratchFolder scratch;
    const std::string root = scratch.path();
};

TEST_F(Files, NamesInAnyScriptAndBytesOfAnyKindComeBackAsTheyWere) {
    const std::string bytes("a\nb\r\n\x1a\0c", 8);
    const std::string path = put("Łódź/уровень 城🏰.json", bytes);
    EXPECT_EQ(*readFile(path), bytes);
    EXPECT_THAT(*filesBelow(root), ElementsAre(path));
    EXPECT_EQ(truePath(root + "/none/../Łódź/./уровень 城🏰.json"), path);
    EXPECT_EQ(truePath(root + "/Łódź/not/yet"), root + "/Łódź/not/yet");
    EXPECT_EQ(siblingOf(path, "plan"), root + "/Łódź/уровень 城🏰.plan.json");
    EXPECT_TRUE(std::filesystem::exists(disk::pathOf(root) / u8"Łódź" / u8"уровень 城🏰.json"));
    EXPECT_THAT(toText(readFile(root + "/\xff\xfe").diagnostics), HasSubstr("No such file"));
    removeAll(root + "/Łódź");
    EXPECT_EQ(entryCount(), 0);
}

TEST_F(Files, AChangeWithinASecondIsSeen) {
    const std::string first = put("b", "1");
    const std::string stamp = stampOf(first);
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    const std::string second = put("a", "1");
    EXPECT_THAT(newestFirst({first, second, root + "/none"}), ElementsAre(second, first));
    std::ofstream(disk::pathOf(first)) << "2";
    EXPECT_NE(stampOf(first), stamp);
}

TEST_F(Files, AReaderFindsTheOldFileOrTheNewAndNeverStopsASave) {
    const std::string one(100'000, '1');
    const std::string other(70'000, '2');
    const std::string path = put("save", one);
    std::atomic<bool> done = false;
    auto torn = std::async(std::launch::async, [&] {
        int count = 0;
        for (; !done; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
            const auto text = readFile(path).value;
            count += text != one && text != other ? 1 : 0;
        }
        return count;
    });
    for (int turn = 0; turn < 40; ++turn) {
        put("save", turn % 2 == 0 ? other : one);
    }
    done = true;
    EXPECT_EQ(torn.get(), 0);
    EXPECT_EQ(entryCount(), 1);
}

TEST_F(Files, APackThatWasJustReadCanBeReplacedAndRemoved) {
    for (const std::string text : {"old", "newer"}) {
        const std::string pack = put("é.waypack", *archiveOf({{"pack.json", "{}"}, {"ü/a", text}}, ""));
        EXPECT_EQ(readFile(pack + "/ü/a").value, text);
    }
    removeAll(root + "/é.waypack");
    EXPECT_EQ(entryCount(), 0);
}

TEST_F(Files, ALockHasOneHolderHoweverItsFolderIsSpelt) {
    put("inner/a", "1");
    const auto taken = [](const std::string& path) { return FileLock(path, FileLock::IfTaken::GiveUp).taken(); };
    {
        const FileLock held(root, FileLock::IfTaken::GiveUp);
        EXPECT_FALSE(held.taken());
        EXPECT_TRUE(taken(root + "/inner/.."));
        EXPECT_FALSE(taken(root + "/inner"));
        put("b", "written under the lock");
    }
    EXPECT_FALSE(taken(root));
}

TEST_F(Files, NothingIsWrittenBelowAFileOrOverAFolder) {
    EXPECT_THAT(mayWrite(put("a", "1") + "/b").value().message, HasSubstr("Not a directory"));
    EXPECT_THAT(writeFile(root, "1").value().message, HasSubstr("Is a directory"));
    EXPECT_THAT(toText(readFile(root).diagnostics), HasSubstr("Is a directory"));
}

TEST_F(Files, ALevelIsNeverNamedAfterADeviceOfWindows) {
    for (const auto& [name, stem] : {std::pair("Con", "con-1"),
                                     {"AUX", "aux-1"},
                                     {"Com3", "com3-1"},
                                     {"Cone", "cone"},
                                     {"Con1", "con1"},
                                     {"Auxiliary", "auxiliary"}}) {
        EXPECT_EQ(stemOf(freePathIn(root, name, ".json")), stem);
    }
}

#ifdef _WIN32

TEST_F(Files, BackslashesDrivesAndLetterCaseLeadToTheSameFile) {
    const std::string pack = put("Packs/a.waypack", *archiveOf({{"pack.json", "{}"}, {"art/b", "1"}}, ""));
    EXPECT_EQ(readFile(root + "\\Packs\\a.waypack\\art\\b").value, "1");
    EXPECT_EQ(truePath(root + "\\PACKS\\A.waypack"), pack);
    EXPECT_EQ(truePath("C:\\..\\none"), "C:/none");
    EXPECT_EQ(pathIn(".\\levels\\", "a"), "./levels/a");
    EXPECT_EQ(folderOf("\\\\host\\share\\a.json"), "//host/share");
    EXPECT_EQ(pathFrom("\\\\host\\share\\maps", "..\\a.png"), "//host/share/a.png");
    EXPECT_TRUE(isStream("NUL"));
    EXPECT_FALSE(writeFile("NUL", "1"));
}

TEST_F(Files, AFileThatAnotherProgramKeepsOpenIsReportedAndLeftAlone) {
    const std::string path = put("save", "old");
    std::ifstream held(disk::pathOf(path));
    EXPECT_THAT(writeFile(path, "new").value().message, HasSubstr("another program has it open"));
    EXPECT_EQ(*readFile(path), "old");
    EXPECT_EQ(entryCount(), 1);
}

#else

TEST_F(Files, FullDiskIsReportedAndLeavesTheOldFileAlone) {
    const std::string path = put("save", "old");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{100, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const Failure failure = writeFile(path, std::string(1000, 'x'));
    setrlimit(RLIMIT_FSIZE, &before);

    EXPECT_THAT(failure.value().message, HasSubstr("cannot write"));
    EXPECT_EQ(*readFile(path), "old");
    EXPECT_EQ(entryCount(), 1);
}

#endif

} // namespace
} // namespace waymark::io::test
