#include "tests/support/suite.h"
#include "tests/support/test_window.h"

using namespace serpentine;

namespace {

/// What an arena has that a player must learn about.
QSet<QString> ideasIn(const snake::Arena& arena) {
    QSet<QString> ideas{QString("aim %1").arg(static_cast<int>(arena.aim))};
    for (const snake::Variant variant : arena.variants.list())
        ideas << QString("variant %1").arg(static_cast<int>(variant));
    for (const auto& [idea, isThere] : {std::pair("portals", !arena.portals.empty()),
                                        {"golden fruit", arena.bonuses.golden},
                                        {"rivals", arena.rivals > 0},
                                        {"patrols", !arena.patrols.empty()},
                                        {"doors", std::ranges::any_of(arena.tiles, snake::isDoor)}})
        if (isThere)
            ideas << idea;
    return ideas;
}

} // namespace

class SnakeCampaignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        const ModeInfo campaign = TestWindow().catalogue.mode("snake", "campaign");
        chapters_ = campaign.chapters;
        for (const ShippedBoard& shipped : campaign.boards())
            arenas_ << std::get<snake::Arena>(shipped.board);
    }

    void eachOfTheFirstTwelveBringsANewIdea() {
        QSet<QString> known;
        for (const snake::Arena& arena : arenas_.first(12)) {
            QVERIFY2(!known.contains(ideasIn(arena)), arena.title.c_str());
            known += ideasIn(arena);
        }
    }

    void aRivalShowsUpByTheFifth() {
        QVERIFY(std::ranges::any_of(arenas_.first(5), &snake::Arena::rivals));
    }

    void eachChapterEndsInAShowdown() {
        qsizetype end = 0;
        for (const Chapter& chapter : std::as_const(chapters_)) {
            end += chapter.boards;
            QVERIFY2(arenas_.value(end - 1).rivals > 0, qPrintable(chapter.title));
        }
        QCOMPARE(end, arenas_.size());
    }

private:
    QList<Chapter> chapters_;
    QList<snake::Arena> arenas_;
};

SERPENTINE_TEST(SnakeCampaignTest)
#include "snake_campaign_test.moc"
