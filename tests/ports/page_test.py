#!/usr/bin/python3
"""page_test.py BUILD [SUITE...]: plays the pages that `make web` and student.sh have built."""
import base64
import json
import os
import subprocess
import sys
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
from player import DESK, PHONE, Keys, Player

BUILD = Path(sys.argv.pop(1)).resolve()
TESTS = Path(__file__).resolve().parent.parent
GALLERY = BUILD / "web/index.html"
POP = BUILD / "release/bin/pop"


class PageTest(unittest.TestCase):
    def player(self, screen=DESK, flags=()):
        self.someone = Player(screen, flags)
        self.addCleanup(self.someone.close)
        return self.someone

    def run_natively(self, program, *arguments):
        done = subprocess.run([program, "--headless", *arguments], capture_output=True, text=True,
                              env={**os.environ, "XDG_DATA_HOME": str(self.someone.downloads)})
        self.assertEqual(0, done.returncode, done.stderr)
        return done.stdout

    def state(self):
        return json.loads(self.run_natively(POP, "--load", self.someone.save(), "--state", "-"))

    def keys_heard(self, program=POP):
        """Plays the page's run with the native program, which checks it, and gives it as a script."""
        replay, test = self.someone.downloads / "run", self.someone.downloads / "run.cpp"
        replay.write_bytes(self.someone.kept_run())
        test.unlink(missing_ok=True)
        self.run_natively(program, "--replay", replay, "--to-test", test)
        return test.read_text()


class Gallery(PageTest):
    def test_it_is_small(self):
        self.assertLess(GALLERY.stat().st_size, 6_000_000)

    def test_a_game_is_played_saved_rewound_and_dropped_back(self):
        player = self.player()
        player.open(GALLERY, "?game=spacewar&seed=7")
        self.assertEqual([1100, 720], player.ask("[canvas.width, canvas.height]"))
        player.hold([Keys.ENTER])
        player.hold([Keys.UP, Keys.SPACE], 15)
        self.assertIn("Space", self.keys_heard())
        player.wait_for("program.SDL2.audioContext.state === 'running'")
        player.hold([Keys.ALT, "/"])
        stopped = self.state()
        self.assertEqual(("spacewar", 7), (stopped["game"], stopped["seed"]))
        player.hold([Keys.ALT, ","], 10)
        self.assertEqual(stopped["tick"] - 1, self.state()["tick"])

        kept = player.save().rename(player.downloads / "Курс é (1)")
        player.open(GALLERY, "?game=racer")
        player.drop(kept)
        player.wait_for("document.title.includes('Spacewar')")
        player.drop(TESTS / "released/version2/airhockey.replay")
        player.wait_for("byId('toasts').textContent.includes('The replay is verified')")
        self.assertEqual([], player.console_errors())

    def test_a_sample_finds_its_level_its_pictures_and_its_music(self):
        player = self.player()
        for game in ["caverns", "dungeon", "island"]:
            with self.subTest(game):
                player.open(GALLERY, f"?game={game}")
                player.hold([Keys.ENTER])
                player.hold([Keys.RIGHT, Keys.SPACE], 10)
                if game != "island":  # It has no music.
                    player.wait_for_sound()
                self.assertIn("Right", self.keys_heard())
                self.assertEqual("", player.ask("byId('toasts').textContent"))
                self.assertEqual([], player.console_errors())

    def test_a_name_with_an_accent_goes_in_the_high_scores(self):
        player = self.player()
        won = player.downloads / "won"
        self.run_natively(POP, "caverns", "--script", TESTS / "games/caverns_win.txt", "--save", won)
        player.open(GALLERY, "?game=caverns")
        player.drop(won)
        player.wait_for("isTyping")
        player.type("Amélie")
        player.hold([Keys.ENTER])
        player.wait_for("Object.values(localStorage).some((values) => values.includes('Amélie'))")
        self.assertEqual([], player.console_errors())

    def test_the_browser_keeps_its_own_keys(self):
        player = self.player()
        player.open(GALLERY, "?game=spacewar")
        player.ask("window.heard = [], addEventListener('keydown', (event) => heard.push(event), true)")
        for keys in [[Keys.F3], [Keys.CONTROL, "g"], [Keys.DOWN], [Keys.SPACE], [Keys.CONTROL, Keys.LEFT]]:
            player.hold(keys)
        self.assertEqual(["ArrowDown", "Space", "ArrowLeft"],
                         player.ask("heard.filter((event) => event.defaultPrevented).map((event) => event.code)"))
        self.assertEqual("Popkit: Spacewar", player.browser.title)

    def test_the_pointer_the_screen_and_a_pad_can_be_had(self):
        player = self.player()
        player.open(GALLERY, "?game=harbor")
        player.hold([Keys.ENTER])
        player.click(500, 400)
        player.wait_for("document.pointerLockElement === canvas")
        player.ask("document.exitPointerLock()")
        player.hold([Keys.ALT, Keys.ENTER])
        player.wait_for("document.fullscreenElement")
        player.ask("""navigator.getGamepads = () => [pad], window.pad = {id: 'Pad', index: 0, connected: true,
            mapping: 'standard', timestamp: 1, axes: [0, 0, 0, 0],
            buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))},
            dispatchEvent(Object.assign(new Event('gamepadconnected'), {gamepad: pad}))""")
        player.wait_frames(3)
        player.ask("pad.timestamp++, pad.buttons[0] = {pressed: true, value: 1}")
        player.wait_frames(5)
        self.assertIn("Space", self.keys_heard())
        self.assertEqual([], player.console_errors())

    def test_a_phone_gets_a_stick_and_buttons(self):
        player = self.player(PHONE)
        player.open(GALLERY)
        player.touch([(65, 165)])
        player.wait_for("document.title.includes('Spacewar')")
        self.assertEqual([780, 1560], player.ask("[canvas.width, canvas.height]"))
        player.touch([player.place_on(".button")])
        player.touch([player.place_on(".stick", 0.1), player.place_on(".button")], 5)
        self.assertEqual("fire", player.ask("byId('controls').textContent"))
        self.assertRegex(self.keys_heard(), "(?s)Left.*Space|Space.*Left")
        player.touch([(40, 12)])  # the menu, which the controls make way for
        player.wait_for("!document.querySelector('.stick')")
        player.touch([(300, 500)])
        player.wait_for("document.querySelector('.stick')")
        self.assertNotIn("LButton", self.keys_heard())
        player.touch([(220, 300)])
        self.assertIn("LButton", self.keys_heard())

    def test_what_cannot_run_says_why(self):
        player = self.player()
        player.open(GALLERY, "?game=racr")
        player.wait_for("""byId('problem-text').textContent.includes('Did you mean "racer"')""")
        player = self.player(flags=["--disable-webgl2", "--disable-3d-apis"])
        player.open(GALLERY)
        self.assertIn("WebGL 2", player.ask("byId('problem-text').textContent"))


class Student(PageTest):
    def test_the_page_is_small_and_has_its_assets(self):
        self.assertLess((BUILD / "student/good.html").stat().st_size, 3_000_000)
        player = self.player()
        player.open(BUILD / "student/good.html")
        player.hold([Keys.ENTER])
        player.hold([Keys.UP], 10)
        self.assertEqual("", player.ask("byId('toasts').textContent"))
        self.assertEqual("My game", player.browser.title)
        icon = base64.b64encode((BUILD / "student/assets/icon.png").read_bytes()).decode()
        self.assertIn(icon, player.ask("document.querySelector('link[rel=icon]').href"))
        self.assertIn("Up", self.keys_heard(BUILD / "student/build/game"))
        self.assertEqual([], player.console_errors())

    def test_a_stored_value_survives_a_reload(self):
        player = self.player()
        bests = []
        for frames in [10, 1]:
            player.open(BUILD / "student/faulty.html")
            player.hold([Keys.ENTER])
            player.hold(["b"], frames)
            player.browser.refresh()
            bests.append(json.loads(player.ask("Object.values(localStorage)[0]"))["values"]["best"])
        self.assertGreater(bests[1], bests[0])

    def test_an_exception_and_a_crash_are_shown_with_a_replay(self):
        player = self.player()
        for key, words in [("x", "out of <b>fuel"), ("c", "The game has crashed")]:
            player.open(BUILD / "student/faulty.html")
            player.hold([Keys.ENTER])
            player.hold([key])
            shown = player.wait_for("byId('problem-text').textContent")
            self.assertIn(words, shown)
            self.assertIn("cListenerThrust::listen", shown)
        player.click(*player.place_on("#problem-replay"))
        self.assertEqual(b"POPKITRP", player.downloaded("*.replay").read_bytes()[:8])


class Samples(PageTest):
    def play_each(self, screen, label, play):
        player = self.player(screen)
        (BUILD / "web/pictures").mkdir(exist_ok=True)
        player.open(GALLERY)
        player.wait_frames(20)
        player.browser.save_screenshot(str(BUILD / f"web/pictures/{label}-gallery.png"))
        for game in self.run_natively(POP, "--list").split():
            with self.subTest(game):
                player.open(GALLERY, f"?game={game}&seed=7")
                play(player)
                player.browser.save_screenshot(str(BUILD / f"web/pictures/{label}-{game}.png"))
                self.assertIn("LButton", self.keys_heard())
                self.assertEqual([], player.console_errors())

    def test_at_a_desk(self):
        def play(player):
            player.hold([Keys.ENTER])
            player.hold([Keys.UP, "w"], 8)
            player.click(600, 300)
        self.play_each(DESK, "desk", play)

    def test_on_a_phone(self):
        def play(player):
            if player.ask("byId('controls').textContent") == "start":
                player.touch([player.place_on(".button")])
            if player.ask("document.querySelector('.stick')"):
                player.touch([player.place_on(".stick", 0.5, 0.1)], 8)
            player.touch([(220, 300)])
        self.play_each(PHONE, "phone", play)


class Site(PageTest):
    SITE = BUILD / "site"

    def enter_game(self, player, page):
        player.browser.get((self.SITE / page).as_uri())
        player.browser.switch_to.frame(0)
        player.wait_for("typeof byId === 'function' && (!byId('loading') || byId('problem').open)")
        player.wait_frames(2)
        self.assertEqual([False, True], player.ask("[byId('problem').open, canvas.width > 0]"), page)

    def test_each_sample_and_lesson_has_a_page_that_plays_it(self):
        samples = subprocess.check_output([POP, "--list"], text=True).split()
        lessons = sorted((TESTS.parent / "games/lessons").glob("*.cpp"))
        for name in samples:
            self.assertIn(f'gallery.html?game={name}"', (self.SITE / f"docs/play-{name}.html").read_text())
        player = self.player()
        games = set()
        for lesson in lessons:
            self.enter_game(player, f"games/lessons/{lesson.name}.html")
            games.add(player.ask("filesUnder('/home/web_user/.local/state').sort().pop().split('-').pop()"))
        self.assertEqual(len(lessons), len(games))

    def test_a_lesson_hears_the_keys_once_it_is_clicked(self):
        player = self.player()
        self.enter_game(player, "games/lessons/02_listener.cpp.html")
        player.browser.find_element("id", "canvas").click()
        player.hold([Keys.ENTER])
        player.hold([Keys.SPACE], 5)
        replay, test = player.downloads / "run", player.downloads / "run.cpp"
        replay.write_bytes(player.kept_run())
        subprocess.run([POP, "lesson", "listener", "--headless", "--replay", replay, "--to-test", test], check=True,
                       capture_output=True, env={**os.environ, "XDG_CACHE_HOME": str(player.downloads)})
        self.assertIn("Space", test.read_text())
        self.assertEqual([], player.console_errors())

    def test_on_a_phone_a_lesson_has_controls_for_its_own_keys(self):
        player = self.player(PHONE)
        for lesson, label in [("listener", "Space"), ("saving", "plant"), ("debugging", "")]:
            player.open(self.SITE / "play/lessons.html", f"?game={lesson}")
            if player.ask("byId('controls').textContent") == "start":
                player.touch([player.place_on(".button")])
            player.wait_for("document.querySelector('.stick')")
            self.assertEqual(label, player.ask("byId('controls').textContent"), lesson)

    def test_a_game_plays_in_a_frame_that_forbids_gamepads(self):
        player = self.player()
        page = player.downloads / "framed.html"
        page.write_text(f"""<iframe src="{GALLERY.as_uri()}?game=worms" allow="gamepad 'none'"></iframe>""")
        self.enter_game(player, page)

    def test_a_search_finds_a_chapter_and_no_page_is_wider_than_a_phone(self):
        player = self.player(PHONE)
        player.browser.get((self.SITE / "search.html").as_uri() + "?q=strategy")
        player.wait_for("document.querySelector('#search-results a[href*=\"02-listeners\"]')")
        for page in [self.SITE / "index.html", *self.SITE.glob("docs/course/*.html")]:
            player.browser.get(page.as_uri())
            self.assertLessEqual(player.ask("document.documentElement.scrollWidth"), PHONE["width"], page)


unittest.main()
