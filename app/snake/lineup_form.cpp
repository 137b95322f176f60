#include "app/snake/lineup_form.h"

#include "app/play/mode_parts.h"
#include "app/settings/choice_box.h"

#include <QHBoxLayout>
#include <QLabel>

namespace serpentine {

LineupForm::LineupForm(Settings& settings) : settings_(settings), keys_(new QLabel) {
    auto* row = new QHBoxLayout;
    for (const Choice& choice :
         {contestChoice(), peopleChoice(), botsChoice(), strengthChoice(), roundsChoice()})
        row->addWidget(new ChoiceBox(choice, settings));
    row->addStretch();
    keys_->setProperty("role", "quiet");
    keys_->setTextFormat(Qt::PlainText);
    keys_->setWordWrap(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(keys_);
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

std::string LineupForm::contestIn(const Settings& settings) {
    return settings.valueOf(contestChoice()).toStdString();
}

QStringList LineupForm::describe(const Ranking& ranking) {
    const int people = termOf(ranking, ranked_by::people).toInt();
    if (people == 0)
        return {};
    QStringList parts{contestChoice().labelOf(termOf(ranking, ranked_by::contest)),
                      tr("%n player(s)", nullptr, people)};
    if (const int bots = termOf(ranking, ranked_by::bots).toInt(); bots > 0)
        parts << tr("%n bot(s)", nullptr, bots)
              << strengthChoice().labelOf(termOf(ranking, ranked_by::strength));
    return parts << tr("Best of %1").arg(termOf(ranking, ranked_by::rounds));
}

Choice LineupForm::contestChoice() {
    return {"snake/contest",
            tr("What takes a round"),
            {{"last-alive", tr("Last one alive")}, {"timed", tr("Fruit race")}},
            "last-alive"};
}

Choice LineupForm::peopleChoice() {
    Choice choice{"snake/people", tr("Players"), {}, "1"};
    for (int people = 1; people <= snake::mostPeople; ++people)
        choice.options.append({QString::number(people), tr("%n player(s)", nullptr, people)});
    return choice;
}

Choice LineupForm::botsChoice() {
    Choice choice{"snake/bots", tr("Bots"), {{"0", tr("No bots")}}, "3"};
    for (int bots = 1; bots < snake::mostSnakes; ++bots)
        choice.options.append({QString::number(bots), tr("%n bot(s)", nullptr, bots)});
    return choice;
}

Choice LineupForm::strengthChoice() {
    return {"snake/strength",
            tr("Strength of the bots"),
            {{"easy", tr("Careless bots")},
             {"medium", tr("Careful bots")},
             {"hard", tr("Cunning bots")},
             {"expert", tr("Expert bots")}},
            "medium"};
}

Choice LineupForm::roundsChoice() {
    Choice choice{"snake/rounds", tr("Rounds"), {}, "3"};
    for (const int rounds : {1, 3, 5, 7, 9})
        choice.options.append({QString::number(rounds), tr("Best of %1").arg(rounds)});
    return choice;
}

void LineupForm::refresh() {
    const snake::Lineup lineup = lineupIn(settings_);
    if (lineup.bots != settings_.valueOf(botsChoice()).toInt())
        return settings_.choose(botsChoice(), QString::number(lineup.bots));
    QStringList parts;
    for (int person = 0; person < lineup.people; ++person)
        parts << tr("Player %1: %2").arg(person + 1).arg(settings_.keys().summary(person));
    keys_->setText((parts << tr("Keys can be changed in the settings.")).join(u"   ·   "));
}

} // namespace serpentine
