#pragma once

#include "app/settings/settings.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QSlider;
class QTabWidget;

namespace serpentine {

class HistoryCommands;

/// Every change applies at once, so there is nothing to confirm or cancel.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    struct Page {
        QString title;
        QList<Choice> choices;
    };

    /// `gamePages` is asked again when the language changes.
    SettingsDialog(Settings& settings, std::function<QList<Page>()> gamePages, QWidget* parent);

Q_SIGNALS:
    void volumeChosen();
    void musicVolumeChosen();

protected:
    void changeEvent(QEvent* event) override;

private:
    void fillPages();
    QWidget* generalPage();
    QWidget* choicesPage(const QList<Choice>& choices);
    QWidget* soundPage();
    QSlider* slider(int (Settings::*get)() const, void (Settings::*set)(int),
                    void (SettingsDialog::*chosen)());
    QCheckBox* checkBox(const QString& text, bool (Settings::*get)() const,
                        void (Settings::*set)(bool));

    Settings& settings_;
    std::function<QList<Page>()> gamePages_;
    QTabWidget* tabs_;
    QPushButton* reset_;
    /// These outlive the pages, which are made again if a restore brings another language.
    HistoryCommands* history_;
    QString backupReport_;
};

} // namespace serpentine
