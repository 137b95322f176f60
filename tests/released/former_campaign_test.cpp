#include "app/data/players/badge_goals.h"
#include "app/game/catalogue/unlocking.h"
#include "tests/app/data/home.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

using namespace serpentine;

namespace {

/// The two runs of arenas that 2.0.0 opened one by one were equally long.
constexpr int runLength = 24;

/// The id and the fingerprint of each arena of 2.0.0, in its order.
QStringList formerLines() {
    return QString(contentsOf(SOURCE_DIR "/tests/data/snake/former-campaign.tsv"))
        .split(u'\n', Qt::SkipEmptyParts);
}

QStringList openTo(const Player& player, const ModeInfo& campaign) {
    const QStringList paths = shippedBoards(campaign.folder);
    QStringList open;
    for (int place = 0; const BoardStanding& board : standingsIn(campaign, player)) {
        if (!board.locked)
            open << shippedId(paths[place]);
        ++place;
    }
    return open;
}

} // namespace

/// The Campaign has been reordered since 2.0.0, and its players must lose nothing by that.
class FormerCampaignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        campaign_ = TestWindow().catalogue.mode("snake", "campaign");
        for (const QString& line : formerLines())
            former_ << line.section(u'\t', 0, 0);
        QCOMPARE(former_.size(), 2 * runLength);
    }

    void everyArenaKeepsItsIdAndPlaysAsItDid() {
        QStringList today;
        for (const auto& [id, board] : campaign_.boards())
            today << id + '\t' + boardFingerprint(board);
        for (const QString& line : formerLines())
            QVERIFY2(today.contains(line), qPrintable(line));
    }

    void whateverWasOpenIsOpen() {
        for (int first = 0; first <= runLength; ++first)
            for (int second = 0; second <= runLength; ++second) {
                const QStringList open = openTo(veteran(first, second), campaign_);
                for (const QString& id :
                     former_.mid(0, first + 1) + former_.mid(runLength, second + 1))
                    QVERIFY2(open.contains(id), qPrintable(id));
            }
    }

    void nothingClosesAsAVeteranPlaysOn() {
        Player player = veteran(3, 5);
        for (const ShippedBoard& board : campaign_.boards()) {
            const QStringList before = openTo(player, campaign_);
            player.win(marksForWin(campaign_, player, board.id, 3));
            const QStringList after = openTo(player, campaign_);
            for (const QString& id : before)
                QVERIFY2(after.contains(id), qPrintable(board.id + " closed " + id));
        }
    }

    void aNewPlayersWinOpensOnlyTheNextArena() {
        Player player;
        QStringList reached;
        for (const ShippedBoard& board : campaign_.boards()) {
            reached << board.id;
            QStringList open = openTo(player, campaign_);
            if (!reached.contains("campaign/the-first-gate"))
                QVERIFY(open.removeOne("campaign/the-first-gate"));
            QCOMPARE(open, reached);
            player.win(marksForWin(campaign_, player, board.id, 1));
            player = Player::fromValues(player.values());
        }
    }

    void theReleasesFoldersKeepTheirStarsAndOpenArenas() {
        const ReleaseFolder first;
        const SecondReleaseFolder second;
        for (const QString& folder : {first.path(), second.path()}) {
            const TestWindow app({}, folder);
            const Player player = app.profile.roster.current();
            QCOMPARE(player.stars("campaign/meadow"), 3);
            QCOMPARE(openTo(player, campaign_),
                     QStringList({"campaign/meadow", "campaign/rabbit-holes",
                                  "campaign/the-first-gate", "campaign/standing-stones"}));
        }
    }

    void theBadgeForEveryFormerArenaStaysWon() {
        QCOMPARE(badges::goalOf("snake-campaign-end"), former_.size());
    }

    /// The place of the last arena played was stored as a number, and now names another arena.
    void playNeverStartsALockedArena() {
        TestWindow app;
        app.profile.roster.award(veteran(0, 1).marks);
        app.profile.roster.setChoices({{"snake/lastBoard/campaign", "9"}});
        app.trigger("myBoards");
        app.trigger("home");
        QCOMPARE(app.find("snake/play")->accessibleDescription(), "Arena 17 · The Gardens");
    }

private:
    /// A player of 2.0.0, who has won this many arenas of each run.
    Player veteran(int first, int second) const {
        Player player;
        for (const QString& id : former_.mid(0, first) + former_.mid(runLength, second))
            player.win({{Player::starsKey(id), 2}});
        return player;
    }

    ModeInfo campaign_;
    QStringList former_;
};

SERPENTINE_TEST(FormerCampaignTest)
#include "former_campaign_test.moc"
