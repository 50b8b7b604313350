// The page's entry point.
import { decodeLink } from "../api/links/link.ts";
import { Pool } from "../api/worker/pool.ts";
import { mount } from "../ui/app/mount.tsx";
import { Store } from "../ui/state/store.ts";
import { styleSheet } from "../ui/theme/styles.ts";

document.adoptedStyleSheets = [styleSheet()];
mount(document.body, new Store(new Pool(), decodeLink(location.hash)));
