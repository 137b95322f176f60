#pragma once

#include "tests/support/test_window.h"
#include "tests/support/text_audit.h"

#include <QDialog>
#include <QDir>
#include <QTabBar>

namespace serpentine {

/// The program's window, in the theme, size and language that the arguments ask for, and the ways
/// to save a picture of it. It warns of text in a picture that cannot be read.
class Camera {
public:
    explicit Camera(const QStringList& arguments)
        : folder_(arguments.value(1, ".")), everyScreen_(arguments.size() > 2) {
        app_.profile.settings.choose(Settings::themeChoice(), arguments.value(2, "dark"));
        app_.profile.settings.choose(Settings::languageChoice(), arguments.value(5, "en"));
        app_.window.resize(arguments.value(3, "1280").toInt(), arguments.value(4, "800").toInt());
        QDir().mkpath(folder_.path());
    }

    TestWindow& app() { return app_; }
    bool takesEveryScreen() const { return everyScreen_; }

    void shootTabs(const QString& name) {
        QTest::qWait(50);
        auto* tabs = app_.find<QDialog>() ? app_.find<QDialog>()->findChild<QTabBar*>()
                                          : app_.find<QTabBar>();
        for (int tab = 0; tab < (tabs ? tabs->count() : 1); ++tab) {
            if (tabs)
                tabs->setCurrentIndex(tab);
            QTest::qWait(100);
            shoot(name + '-' + QString::number(tab + 1));
        }
    }

    void shoot(const QString& name, bool inManual = false) {
        if (!inManual && !everyScreen_)
            return;
        QCoreApplication::sendPostedEvents();
        app_.passUntil([this] { return !app_.find("veil"); });
        take(name);
        audit_.look(app_.window);
        for (const QString& fault : audit_.takeFaults())
            qWarning("%s: %s", qPrintable(name), qUtf8Printable(fault));
    }

    void film(const QString& name, int frames) {
        folder_.mkpath(name);
        for (int frame = 0; frame < frames; ++frame) {
            take(QStringLiteral("%1/%2").arg(name).arg(frame, 3, 10, QChar('0')));
            app_.pass(std::chrono::milliseconds(40));
        }
    }

private:
    void take(const QString& name) {
        for (int round = 0; round < 3; ++round)
            QCoreApplication::sendPostedEvents();
        app_.pass(std::chrono::milliseconds(1));
        QPixmap picture = app_.window.grab();
        if (QWidget* dialog = app_.find<QDialog>(); dialog && dialog->mask().isEmpty())
            picture = dialog->grab();
        else if (dialog)
            dialog->render(&picture, dialog->pos() - app_.window.pos(), dialog->mask());
        if (!picture.save(folder_.filePath(name + ".png")))
            qFatal("Cannot save %s.", qPrintable(name));
    }

    TestWindow app_;
    TextAudit audit_;
    QDir folder_;
    bool everyScreen_;
};

} // namespace serpentine
