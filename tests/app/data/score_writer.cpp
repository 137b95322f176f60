// score_writer FOLDER GAMES: stores that many games, printing the id of each once it is stored.

#include "app/data/store.h"
#include "tests/app/data/sample_games.h"

#include <iostream>

int main(int argc, char* argv[]) {
    using namespace serpentine;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();

    // Waiting for a line lets a test start several writers at the same instant.
    std::cout << "ready" << std::endl;
    std::cin.get();

    Store store = samples::openStore(arguments.at(1));
    for (int i = 0; i < arguments.at(2).toInt(); ++i) {
        GameRecord game = samples::game(i);
        game.recording = QString(5000, u'r');
        samples::must(store.add(game));
        std::cout << game.id.toString().toStdString() << std::endl;
    }
}
