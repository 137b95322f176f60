#include "app/screens/settings/backup_page.h"

#include "app/game/history/history_commands.h"
#include "resources/dialogs/steady_label.h"
#include "resources/speech/announce.h"

#include <QGridLayout>
#include <QPushButton>

namespace serpentine {

BackupPage::BackupPage(HistoryCommands& commands, const QString& report) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 12, 8, 4);
    grid->setSpacing(12);
    auto* purpose = new SteadyLabel({24, 1});
    purpose->setText(tr("A backup is one file with everything: all players and their games, "
                        "My Boards and the settings."));
    grid->addWidget(purpose, 0, 0, 1, 2);

    for (int column = 0; const auto& [name, text, command] :
                         {std::tuple("backUp", tr("Back Up…"), &HistoryCommands::backUp),
                          {"restore", tr("Restore…"), &HistoryCommands::restore}}) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAccessibleDescription(purpose->text());
        // It is not disabled meanwhile, which would send the focus elsewhere.
        connect(button, &QPushButton::clicked, this, [&commands, run = command] {
            if (!commands.isBusy())
                (commands.*run)();
        });
        grid->addWidget(button, 1, column++);
    }

    auto* news = new SteadyLabel({24, 1});
    news->setObjectName("backupNews");
    news->setProperty("role", "quiet");
    news->setText(report);
    grid->addWidget(news, 2, 0, 1, 2);
    grid->setRowStretch(2, 1);
    connect(&commands, &HistoryCommands::started, news, [news] { news->setText(tr("Working…")); });
    connect(&commands, &HistoryCommands::finished, news, [this, news](const QString& words) {
        news->setText(words);
        if (!words.isEmpty())
            announce(*this, words);
    });
}

} // namespace serpentine
