#include "app/games/snake/versus/lineup_form.h"

#include "app/game/catalogue/mode_parts.h"
#include "app/game/progress/looks.h"
#include "app/games/snake/versus/key_cluster.h"
#include "app/ui/choice_box.h"
#include "app/ui/picture_box.h"
#include "resources/art/snake/wardrobe.h"
#include "resources/files/words/snake_names.h"

#include <QHBoxLayout>

namespace serpentine {

namespace {

QString seatKey(int seat) {
    return "snake/seat" + QString::number(seat + 1);
}

} // namespace

LineupForm::LineupForm(Settings& settings) : settings_(settings) {
    auto* row = new QHBoxLayout;
    for (const Choice& choice :
         {contestChoice(), peopleChoice(), botsChoice(), strengthChoice(), roundsChoice()})
        row->addWidget(new ChoiceBox(choice, settings));

    constexpr int seatsInARow = 2;
    auto* seatGrid = new QGridLayout;
    seatGrid->setSpacing(10);
    seatGrid->setAlignment(Qt::AlignHCenter);
    for (int seat = 0; seat < snake::mostPeople; ++seat) {
        auto* box = seats_.emplace_back(new QComboBox);
        box->setObjectName(seatKey(seat));
        box->setAccessibleName(tr("Player %1").arg(seat + 1));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(9);
        connect(box, &QComboBox::activated, this,
                [this, seat, box] { chooseSeat(seat, box->currentData().toString()); });
        auto* keys = keys_.emplace_back(new KeyCluster);
        keys->setToolTip(tr("Keys can be changed in the settings."));
        auto* place = new QHBoxLayout(places_.emplace_back(new QWidget));
        place->setContentsMargins(10, 0, 10, 0);
        place->setSpacing(4);
        place->addWidget(faces_.emplace_back(new PictureBox({}, {2.4, 2.4})));
        place->addWidget(box);
        place->addWidget(keys, 0, Qt::AlignCenter);
        seatGrid->addWidget(places_.last(), seat / seatsInARow, seat % seatsInARow, Qt::AlignLeft);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(row);
    column->addLayout(seatGrid);
    connect(&settings, &Settings::changed, this, &LineupForm::refresh);
    refresh();
}

snake::Lineup LineupForm::lineupIn(const Settings& settings) {
    const int people = settings.valueOf(peopleChoice()).toInt();
    return {
        people,
        std::clamp(settings.valueOf(botsChoice()).toInt(), 2 - people, snake::mostSnakes - people),
        table::named<snake::Strength>(snake::strengthNames,
                                      settings.valueOf(strengthChoice()).toStdString())
            .value(),
        settings.valueOf(roundsChoice()).toInt()};
}

QStringList LineupForm::partnersIn(Settings& settings) {
    QStringList seated{settings.roster().current().name};
    for (int seat = 1; seat < snake::mostPeople; ++seat) {
        const Player* player =
            settings.roster().remembered(settings.storage().value(seatKey(seat)).toString());
        seated << (player && !seated.contains(player->name) ? player->name : QString());
    }
    return seated.sliced(1);
}

snake::Contest LineupForm::contestIn(const Settings& settings) {
    return table::named<snake::Contest>(snake::contestNames,
                                        settings.valueOf(contestChoice()).toStdString())
        .value();
}

Choice LineupForm::contestChoice() {
    return {"snake/contest", tr("What wins a round"),
            optionsOf<SnakeNames, snake::Contest>(snake::contestNames), "last-alive"};
}

Choice LineupForm::peopleChoice() {
    Choice choice{"snake/people", tr("Players"), {}, "1"};
    for (int people = 1; people <= snake::mostPeople; ++people)
        choice.options.append({QString::number(people), SnakeNames::people(people)});
    return choice;
}

Choice LineupForm::botsChoice() {
    Choice choice{"snake/bots", tr("Bots"), {{"0", tr("No bots")}}, "3"};
    for (int bots = 1; bots < snake::mostSnakes; ++bots)
        choice.options.append({QString::number(bots), tr("%n bot(s)", nullptr, bots)});
    return choice;
}

Choice LineupForm::strengthChoice() {
    return {"snake/strength", tr("Strength of the bots"),
            optionsOf<SnakeNames, snake::Strength>(snake::strengthNames), "medium", true};
}

Choice LineupForm::roundsChoice() {
    Choice choice{"snake/rounds", tr("Rounds"), {}, "3"};
    for (const int rounds : {1, 3, 5, 7, 9})
        choice.options.append({QString::number(rounds), SnakeNames::bestOf(rounds)});
    return choice;
}

void LineupForm::refresh() {
    const snake::Lineup lineup = lineupIn(settings_);
    if (lineup.bots != settings_.valueOf(botsChoice()).toInt())
        return settings_.choose(botsChoice(), QString::number(lineup.bots));
    const QStringList names =
        QStringList{settings_.roster().current().name} + partnersIn(settings_);
    QList<SnakeSkin> skins;
    for (int seat = 0; seat < snake::mostPeople; ++seat) {
        fillSeat(seat, names[seat]);
        places_[seat]->setVisible(seat < lineup.people);
        const Player* player = settings_.roster().findByAnyName(names[seat]);
        if (seat < lineup.people)
            skins << outfitNamed(player ? outfitWordsOf(*player) : QString()).skin;
    }
    for (int seat = 0; const SnakeLook look : dressed(skins, {}))
        faces_[seat++]->setPicture(facePicture(look));
}

void LineupForm::fillSeat(int seat, const QString& name) {
    QComboBox& box = *seats_[seat];
    box.clear();
    if (seat > 0)
        box.addItem(tr("Guest"), QString(""));
    for (const Player& player : settings_.roster().players())
        if (seat == 0 || player.id != settings_.roster().current().id)
            box.addItem(player.name, player.name);
    box.setCurrentIndex(std::max(box.findData(name), 0));
    keys_[seat]->showKeys(settings_.keys(), seat);
    box.setAccessibleDescription(keys_[seat]->text());
}

// If the chosen player already has a seat, the two players swap seats.
void LineupForm::chooseSeat(int seat, const QString& name) {
    QStringList names = QStringList{settings_.roster().current().name} + partnersIn(settings_);
    if (const qsizetype left = name.isEmpty() ? -1 : names.indexOf(name); left >= 0)
        names[left] = names[seat];
    names[seat] = name;
    QVariantMap changes;
    for (int other = 1; other < names.size(); ++other) {
        const Player* player = settings_.roster().find(names[other]);
        changes.insert(seatKey(other), player ? player->handle() : QString());
    }
    settings_.storage().change(changes);
    settings_.roster().choose(names.first());
}

} // namespace serpentine
