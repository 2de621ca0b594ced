<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>AccountContents</name>
    <message numerus="yes">
        <source>%Ln classes</source>
        <translation>
            <numerusform>%Ln class</numerusform>
            <numerusform>%Ln classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupils</source>
        <translation>
            <numerusform>%Ln pupil</numerusform>
            <numerusform>%Ln pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lesson reports</source>
        <translation>
            <numerusform>%Ln lesson report</numerusform>
            <numerusform>%Ln lesson reports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word sets</source>
        <translation>
            <numerusform>%Ln word set</numerusform>
            <numerusform>%Ln word sets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the progress on %Ln words</source>
        <translation>
            <numerusform>the progress on %Ln word</numerusform>
            <numerusform>the progress on %Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EndingBanner</name>
    <message numerus="yes">
        <source>%Ln clicks</source>
        <translation>
            <numerusform>%Ln click</numerusform>
            <numerusform>%Ln clicks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message numerus="yes">
        <source>%Ln games, of every mode and language</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games, of every mode and language</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecentAverages</name>
    <message numerus="yes">
        <source>games finished</source>
        <translation>
            <numerusform>game finished</numerusform>
            <numerusform>games finished</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StageBar</name>
    <message numerus="yes">
        <source>%Ln being learnt</source>
        <translation>
            <numerusform>%Ln being learnt</numerusform>
            <numerusform>%Ln being learnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln new</numerusform>
            <numerusform>%Ln new</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message numerus="yes">
        <source>Today you learnt %Ln words</source>
        <translation>
            <numerusform>Today you learnt %Ln word</numerusform>
            <numerusform>Today you learnt %Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%Ln pairs</source>
        <translation>
            <numerusform>%Ln pair</numerusform>
            <numerusform>%Ln pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turns</source>
        <translation>
            <numerusform>%Ln turn</numerusform>
            <numerusform>%Ln turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 learnt</source>
        <translation>
            <numerusform>%Ln of %L1 learnt</numerusform>
            <numerusform>%Ln of %L1 learnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learn %Ln words</source>
        <translation>
            <numerusform>Learn %Ln word</numerusform>
            <numerusform>Learn %Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %Ln games</source>
        <translation>
            <numerusform>Play %Ln game</numerusform>
            <numerusform>Play %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A test of %Ln words</source>
        <translation>
            <numerusform>A test of %Ln word</numerusform>
            <numerusform>A test of %Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A check of %Ln words</source>
        <translation>
            <numerusform>A check of %Ln word</numerusform>
            <numerusform>A check of %Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordsMet</name>
    <message numerus="yes">
        <source>You met %Ln words</source>
        <translation>
            <numerusform>You met %Ln word</numerusform>
            <numerusform>You met %Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pairlez::qt::AssignmentsPage</name>
    <message numerus="yes">
        <source>%Ln words are due</source>
        <translation>
            <numerusform>%Ln word is due</numerusform>
            <numerusform>%Ln words are due</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pairlez::qt::DraftSaver</name>
    <message numerus="yes">
        <source>%Ln pictures or recordings could no longer be fetched, and have been left out.</source>
        <translation>
            <numerusform>%Ln picture or recording could no longer be fetched, and has been left out.</numerusform>
            <numerusform>%Ln pictures or recordings could no longer be fetched, and have been left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pairlez::qt::ImportDialog</name>
    <message numerus="yes">
        <source>%Ln pictures and recordings</source>
        <translation>
            <numerusform>%Ln picture or recording</numerusform>
            <numerusform>%Ln pictures and recordings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pairlez::qt::MediaAttacher</name>
    <message numerus="yes">
        <source>%Ln files added.</source>
        <translation>
            <numerusform>%Ln file added.</numerusform>
            <numerusform>%Ln files added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln are not named after one word of the set, such as “%1”.</source>
        <translation>
            <numerusform>%Ln is not named after one word of the set: “%1”.</numerusform>
            <numerusform>%Ln are not named after one word of the set, such as “%1”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pairlez::qt::RecallPage</name>
    <message numerus="yes">
        <source>Check the other %Ln words</source>
        <translation>
            <numerusform>Check %Ln more word</numerusform>
            <numerusform>Check the other %Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SetEditor</name>
    <message numerus="yes">
        <source>%Ln marked rows are left out</source>
        <translation>
            <numerusform>%Ln marked row is left out</numerusform>
            <numerusform>%Ln marked rows are left out</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pairlez::qt::SittingPage</name>
    <message numerus="yes">
        <source>%Ln steps to go</source>
        <translation>
            <numerusform>%Ln step to go</numerusform>
            <numerusform>%Ln steps to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln words studied</source>
        <translation>
            <numerusform>%Ln word studied</numerusform>
            <numerusform>%Ln words studied</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more new words</source>
        <translation>
            <numerusform>%Ln more new word</numerusform>
            <numerusform>%Ln more new words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pairlez::qt::TodayBar</name>
    <message numerus="yes">
        <source>%Ln words to review</source>
        <translation>
            <numerusform>%Ln word to review</numerusform>
            <numerusform>%Ln words to review</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new words</source>
        <translation>
            <numerusform>%Ln new word</numerusform>
            <numerusform>%Ln new words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln days in a row</source>
        <translation>
            <numerusform>%Ln day in a row</numerusform>
            <numerusform>%Ln days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pairlez::qt::WordTable</name>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
</context>
</TS>
