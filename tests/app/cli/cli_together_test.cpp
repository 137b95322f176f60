#include "tests/app/cli/running.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace serpentine;

class CliTogetherTest : public QObject {
    Q_OBJECT

    static QStringList host(const QString& options) {
        return QStringList{cliPath, "host", "--bind", "127.0.0.1", "--port", "0", "--json"} +
               options.split(u' ');
    }

    static QStringList join(const QJsonObject& opening, const QString& bot) {
        return {cliPath, "join", opening["invite"].toString(), "--json", "--bot", bot};
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void aHostAndItsGuestsAgree_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("bot");
        QTest::newRow("snake") << "snake" << "easy";
        QTest::newRow("gems") << "gems" << "best";
    }

    void aHostAndItsGuestsAgree() {
        QFETCH(QString, game);
        QFETCH(QString, bot);
        QStringList call = host("--players 2 --matches 1 --game " + game);
        if (game == u"snake") {
            QFile arena(folder_.filePath("small.arena"));
            QVERIFY(arena.open(QIODevice::WriteOnly));
            arena.write("serpentine: arena 1\nedges: solid\nstart: b2 right\nboard:\n" +
                        QByteArray(".....\n").repeated(5));
            call << "--rounds" << "1" << "--speed" << "fast" << "--board" << arena.fileName();
        }
        const QString hosts = folder_.filePath(game + "-host.replay");
        const QString guests = folder_.filePath(game + "-guest.replay");
        Running server(call << "--record" << hosts);
        const QJsonObject opening = server.nextObject();
        Running first(join(opening, bot) << "--record" << guests);
        Running second(join(opening, bot)
                       << "--address"
                       << "127.0.0.1:" + QString::number(opening["port"].toInt()));
        const Run ending = server.finish();
        QCOMPARE(ending.status, 0);
        QCOMPARE(ending["digest"].toString().size(), 16);
        QCOMPARE(ending["scores"].toList().size(), 2);
        for (Running* guest : {&first, &second}) {
            const Run run = guest->finish();
            QCOMPARE(run.status, 0);
            QCOMPARE(run["digest"], ending["digest"]);
            QCOMPARE(run["scores"], ending["scores"]);
            QVERIFY(run["turns"].isValid() && run["late_turns"].isValid());
        }
        QCOMPARE(contentsOf(guests), contentsOf(hosts));
        QCOMPARE(runCli({"verify", guests}).status, 0);
    }

    void eachMatchGetsAFileOfItsOwn() {
        const QString path = folder_.filePath("evening.replay");
        Running server(host("--game gems --players 2 --matches 2") << "--record" << path);
        const QJsonObject opening = server.nextObject();
        for (int match = 0; match < 2; ++match) {
            Running first(join(opening, "best"));
            QCOMPARE(Running(join(opening, "random")).finish().status, 0);
            QCOMPARE(first.finish().status, 0);
        }
        QCOMPARE(server.finish().objects().size(), 2);
        QCOMPARE(runCli({"verify", path, folder_.filePath("evening-2.replay")}).status, 0);
        QVERIFY(
            Running(host("--game gems") << "--record" << path).finish().err.contains("--force"));
    }

    void anotherHostsInviteIsRefused() {
        Running one(host("--game gems"));
        Running other(host("--game gems"));
        const QString port = QString::number(other.nextObject()["port"].toInt());
        const Run run =
            Running(join(one.nextObject(), "best") << "--address" << "127.0.0.1:" + port).finish();
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("invite") && run.out.isEmpty(), qPrintable(run.err));
    }

    void aWrongCallIsRefusedBeforeAnythingIsOpened() {
        for (const char* options :
             {"--game chess", "--game gems --players 3", "--game snake --players 7",
              "--game gems --rounds 3", "--game snake --speed warp", "--game snake --address a_b",
              "--game snake --matches 0", "--game gems --record no/such/folder.replay"}) {
            const Run run = Running(host(options)).finish();
            QVERIFY2(run.status == 2 && run.out.isEmpty(), options);
        }
        QVERIFY(runCli({"join", "hello", "--bot", "easy"}).err.contains("not an invite"));
        QCOMPARE(runCli({"join", "hello", "--bot", "clever"}).status, 2);
    }
};

SERPENTINE_TEST(CliTogetherTest)
#include "cli_together_test.moc"
