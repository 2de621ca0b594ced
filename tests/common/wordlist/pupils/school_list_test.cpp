#include "common/wordlist/reader.hpp"
#include "tests/support/temp_folder.hpp"

#include <gmock/gmock.h>

namespace pairlez::wordlist {
namespace {

/// "Teacher/Class: pupil, pupil; ", or else the error.
std::string school_read_from(const std::string& bytes) {
    const test::TempFolder folder;
    std::ofstream(folder / "school.csv", std::ios::binary) << bytes;
    const Result<SchoolList> school = read_school_file(folder / "school.csv");
    std::string shown = school ? "" : school.error().message;
    for (const ListedClass& each : school ? school->classes : std::vector<ListedClass>()) {
        shown += each.teacher + '/' + each.name + ':';
        for (const std::string& pupil : each.pupils) {
            shown += ' ' + pupil;
        }
        shown += "; ";
    }
    return school && !school->doubts.empty() ? shown + school->doubts.front().text : shown;
}

TEST(SchoolList, IsTheSameHoweverItWasSaved) {
    for (const char* bytes : {"Teacher,Class,Pupil\nAnn Roy,7B,Zoé Li\nann roy,8A,Ben Ali\nAnn Roy,7b,Cy Wu\n",
                              "Teacher, Class, Pupil\nAnn Roy, 7B, Zoé Li\n, , Cy Wu\n, 8A, Ben Ali",
                              "Liste 2026;;;\r\nNom;Pr\xE9nom;Classe;Professeur principal\r\nLi;Zo\xE9;7B;Ann "
                              "Roy\r\nWu;Cy;;\r\nAli;Ben;8A;\r\n",
                              "\xEF\xBB\xBF"
                              "Classe\tNome docente\tCognome docente\tEmail docente\tAlunno\n"
                              "7B\tAnn\tRoy\ta@example.org\tZoé Li\n7B\tAnn\tRoy\ta@example.org\tCy Wu\n\n"
                              "8A\tAnn\tRoy\ta@example.org\tBen Ali\n"}) {
        EXPECT_TRUE(school_read_from(bytes).starts_with("Ann Roy/7B: Zoé Li Cy Wu; Ann Roy/8A: Ben Ali; ")) << bytes;
    }
}

TEST(SchoolList, SaysWhatItLacks) {
    EXPECT_THAT(school_read_from("Ann Roy,7B,Zoé Li\n"), testing::HasSubstr("headings Teacher and Class"));
    EXPECT_THAT(school_read_from("Teacher,Class,Pupil\nAnn Roy,7B,Zoé\nBob Day,,Ben\n"), testing::HasSubstr("line 3"));
    EXPECT_THAT(school_read_from("Teacher,Class,Kid\nAnn Roy,7B,Zoé\n"), testing::HasSubstr("Pupil"));
}

} // namespace
} // namespace pairlez::wordlist
