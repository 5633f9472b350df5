// The page: the four screens, and what is round them.

import { CheckScreen } from "./check.js";
import { ClassScreen } from "./classes.js";
import { ask, Button, Questions } from "./controls.js";
import { notices } from "./engine.js";
import { refuseOtherDrops } from "./files.js";
import { first } from "./first_screen.js";
import { Fonts } from "./fonts.js";
import { clearMessages, Messages } from "./messages.js";
import { OfflineStatus } from "./offline.js";
import { Picture } from "./picture.js";
import { PlayScreen } from "./play.js";
import { PrintScreen } from "./print.js";
import { html, mount, stateOf } from "./view.js";

const SCREENS = [
  { id: "print", title: "Print", view: PrintScreen },
  { id: "class", title: "Run a class", view: ClassScreen },
  { id: "check", title: "Check a game", view: CheckScreen },
  { id: "play", title: "Play", view: PlayScreen },
];

const [place, go] = stateOf({ hash: location.hash });

async function about() {
  const licences = await notices();
  const content = () => html`
    <p>Everything happens in this page. No name, score or photo is sent anywhere.</p>
    <pre tabindex="0">${licences}</pre>`;
  await ask("About and licences", content, ["Close"], "");
}

function Page() {
  const chosen = SCREENS.find(({ id }) => place.hash === `#${id}`) ?? SCREENS[0];
  return html`
    <header>
      <h1><${Picture} svg=${first.mascot} />Dots and Boxes</h1>
      <nav aria-label="What to do">
        ${SCREENS.map(
          ({ id, title }) =>
            html`<a href="#${id}" aria-current=${id === chosen.id ? "page" : undefined}>${title}</a>`,
        )}
      </nav>
    </header>
    <main aria-label=${chosen.title}>
      <${Messages} at="page" />
      <${chosen.view} key=${chosen.id} />
    </main>
    <footer>
      <${Fonts} />
      <${OfflineStatus} />
      <${Button} class="quiet" onPress=${about}>About<//>
    </footer>
    <${Questions} />`;
}

refuseOtherDrops();
addEventListener("hashchange", () => {
  clearMessages("page");
  go({ hash: location.hash });
});
mount(Page);
