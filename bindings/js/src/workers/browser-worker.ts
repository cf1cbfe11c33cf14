import type { Request } from "./messages.js";
import { serve } from "./serve.js";

const answer = serve((reply) => postMessage(reply));
onmessage = ({ data }: MessageEvent<Request>) => answer(data);
