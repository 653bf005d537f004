declare const BUILD: { page: string; folder: string; files: { path: string; hash: string }[] };
