#include "app/net/invite.h"
#include "core/base/random.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

using namespace serpentine;

class InviteTest : public QObject {
    Q_OBJECT

    const Invite sample_{
        {"example.org", "192.0.2.7", "pi"}, 47'611, "fingerprint 0123", "0123456789abcdef"};

private Q_SLOTS:
    void versionOneStaysAsItWas() {
        const QString stored =
            contentsOf(SOURCE_DIR "/tests/data/fuzz/greeting/seed-1-invite.greeting");
        QCOMPARE(sample_.text(), stored);
        QVERIFY(*Invite::findIn(stored) == sample_);
    }

    void itSurvivesAChat() {
        const QString text = sample_.text();
        const QString wrapped = text.left(3) + "\r\n> " + text.mid(3, 40) + "-\n> " + text.mid(43);
        for (const QString& message :
             {"Join me! " + text + " see you at 5", "join 12345678901234 or `" + text + '`',
              wrapped, text.toUpper(),
              QString(u'\ufeff') + text.left(20) + u'\u200b' + text.mid(20) + "\n\n",
              text.left(50) + " oops, again: " + text}) {
            const auto found = Invite::findIn(message);
            QVERIFY2(found && *found == sample_, qPrintable(message));
        }
    }

    void anyOneChangeOrCutIsNoticed() {
        const QString text = sample_.text();
        for (qsizetype place = 0; place < text.size(); ++place) {
            QVERIFY(!Invite::findIn(text.left(place)));
            for (const QChar other : QStringLiteral("01259az"))
                QVERIFY(text[place] == other ||
                        !Invite::findIn(QString(text).replace(place, 1, other)));
        }
        QVERIFY(Invite::findIn(text.chopped(9)).error().contains("missing or changed"));
    }

    void ordinaryWordsAreNoInvite() {
        for (const char* words : {"", "Will you join 2 friends tonight?", "join1"}) {
            QVERIFY(!Invite::isIn(words));
            QVERIFY(Invite::findIn(words).error().contains("not an invite"));
        }
    }

    void anyBytesSurvive() {
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            Invite invite = sample_;
            for (std::string* bytes : {&invite.fingerprint, &invite.pass})
                std::ranges::generate(*bytes, [&] { return static_cast<char>(random.next()); });
            invite.hosts = {QString("%1.%2.32.0").arg(random.below(256)).arg(random.below(256)),
                            QString(random.between(1, 100), u'a')};
            invite.port = static_cast<quint16>(random.between(1, 65'535));
            QVERIFY(*Invite::findIn(invite.text()) == invite);
        }
    }

    void anAddressIsTakenAsPeopleTypeIt() {
        Invite invite = sample_;
        QVERIFY(invite.addAddress("  Games.Example.NET:5000 "));
        QCOMPARE(invite.hosts.first(), "games.example.net");
        QCOMPARE(invite.port, 5000);
        QVERIFY(invite.addAddress("192.0.2.7"));
        QCOMPARE(invite.hosts,
                 (QStringList{"192.0.2.7", "games.example.net", "example.org", "pi"}));
        const Invite before = invite;
        for (const char* wrong : {"", "two words", "192.0.2.300", "host:0", "host:99999", "[::1]",
                                  "me@host", "http://host"})
            QVERIFY2(!invite.addAddress(wrong) && invite == before, wrong);
    }
};

SERPENTINE_TEST(InviteTest)
#include "invite_test.moc"
