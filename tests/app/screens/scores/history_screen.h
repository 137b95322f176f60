#pragma once

#include "app/screens/scores/games_model.h"
#include "app/screens/scores/history_page.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/desk.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

namespace serpentine::samples {

/// The Scores page over a data folder of its own, and the means to look at it and press it.
class HistoryScreen {
protected:
    void launch(const QList<GameRecord>& games = {}) {
        page_.reset();
        desk_.reset();
        if (!games.isEmpty())
            must(openStore(dir_->path()).apply({.games = games}));
        desk_.emplace(dir_->path());
        page_.emplace(
            desk_->keeper, desk_->roster,
            TableNames{[](const QString& game) { return game.toUpper(); },
                       [](const QString&, const QString& mode) { return mode; },
                       [](const ScoreTable& table, const QString&) { return table.variant; }});
        page_->resize(800, 520);
        page_->show();
        QVERIFY(QTest::qWaitForWindowActive(&*page_));
    }

    static QList<GameRecord> fewGames() {
        GameRecord recorded = game(30, 1, timed, "<b>Zoe</b>");
        recorded.recording = "the recording";
        recorded.figures = {{"cascade", 4}, {"hints", 0}, {"moves", 21}};
        return {recorded, game(50, 2), game(7, 3, classic), game(10, 4)};
    }

    template <typename Widget>
    Widget* child() const {
        return page_->findChild<Widget*>();
    }

    QTableView* table() const { return child<QTableView>(); }
    QModelIndex cell(int row, int column) const { return table()->model()->index(row, column); }

    QStringList scores() const {
        QStringList texts;
        for (int row = 0; row < table()->model()->rowCount(); ++row)
            texts.append(cell(row, GamesModel::Score).data().toString());
        return texts;
    }

    bool shows(const QString& text) const {
        return std::ranges::any_of(page_->findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    /// The visible control or the action that a player knows by that name.
    template <typename Control>
    Control* named(const QString& name) const {
        for (Control* control : page_->findChildren<Control*>()) {
            if (control->property("text").toString().remove('&') == name ||
                control->property("accessibleName") == name)
                return control;
        }
        qFatal("nothing is named %s", qUtf8Printable(name));
    }

    void click(const QString& name) { QTest::mouseClick(named<QPushButton>(name), Qt::LeftButton); }
    void choose(const QString& box, const QString& text) {
        named<QComboBox>(box)->setCurrentText(text);
    }

    void clickRow(int row, Qt::KeyboardModifiers keys = {}) {
        QTest::mouseClick(table()->viewport(), Qt::LeftButton, keys,
                          table()->visualRect(cell(row, GamesModel::Date)).center());
    }

    std::optional<QTemporaryDir> dir_;
    std::optional<Desk> desk_;
    std::optional<HistoryPage> page_;
};

} // namespace serpentine::samples
